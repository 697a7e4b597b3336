"""Messages in Italian."""
