"""Where a built program's cases run: a warm worker on Linux, a process a case elsewhere."""
