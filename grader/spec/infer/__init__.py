"""Guessing an input description from the inputs of an existing suite."""
