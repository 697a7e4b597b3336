"""Exercises that are being written in the browser, and that students do not see yet."""
