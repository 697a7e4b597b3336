"""The instructor's long work, each piece in a process of its own."""
