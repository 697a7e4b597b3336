"""Renderers of a result, and the messages that students read."""
