"""Exercises in which each case is a call of the student's function, or calls on their object."""
