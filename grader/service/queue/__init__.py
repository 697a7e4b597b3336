"""Grading in turn, and sharing the machine fairly."""
