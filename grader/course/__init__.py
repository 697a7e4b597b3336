"""A course folder, and the exercises in it."""
