"""Who is in the class: the roster, and when two records are of one person."""
