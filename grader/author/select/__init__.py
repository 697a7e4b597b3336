"""Stage 5: the few inputs that become the suite's cases."""
