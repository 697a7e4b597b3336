"""Comparing what a program did with what its case expects."""
