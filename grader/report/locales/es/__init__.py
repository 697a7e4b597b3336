"""Messages in Spanish."""
