"""The grammar's leaves: numbers, choices, words and text."""
