"""Pages. Each translates a request into service and query calls, and holds no rules."""
