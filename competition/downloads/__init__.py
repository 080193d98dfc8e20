"""Results and schedules as files: CSV, xlsx, PDF and iCalendar. They format, and read nothing."""
