"""Trying inputs on an exercise's reference."""
