"""What an `output=` value passes, and the value that asks for a right answer."""
