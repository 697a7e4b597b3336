"""Messages in Portuguese."""
