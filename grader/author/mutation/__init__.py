"""Wrong programs, made from the reference by one small change each."""
