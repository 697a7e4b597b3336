"""Mutants of a student's Python program, and the server that runs them in one process."""
