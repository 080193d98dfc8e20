"""The one Django app: contests, the people in them, and what they did.

`models` holds facts, `services` changes them, and `queries` decides who may read what.
`views`, `api` and `tasks` only translate. It may import `scoring` and `puzzles`, never `knobel`.
"""
