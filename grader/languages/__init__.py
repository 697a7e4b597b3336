"""Each programming language as one record, and one lexer for all of them."""
