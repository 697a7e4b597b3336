"""Stage 2: every answer that a right program may give to an input."""
