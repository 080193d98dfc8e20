"""The one Django app: contests, the people in them, and what they did."""
