"""Grading a class, from a download to a gradebook and feedback."""
