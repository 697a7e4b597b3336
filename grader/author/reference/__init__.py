"""Stage 1: the instructor's programs, and running them."""
