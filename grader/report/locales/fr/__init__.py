"""Messages in French."""
