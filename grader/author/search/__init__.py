"""Stage 4: a pool of fair inputs, and which of them kills which mutant."""
