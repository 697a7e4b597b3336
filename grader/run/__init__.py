"""Running programs: languages, limits, the sandbox and warm Python."""
