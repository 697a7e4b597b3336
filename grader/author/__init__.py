"""Writing exercises: generating and auditing suites."""
