"""Accepting submissions, and grading them in turn."""
