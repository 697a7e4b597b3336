"""Stage 3: wrong programs, most of them made from the reference by one small change."""
