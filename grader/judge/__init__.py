"""From what a program did to verdicts, diagnoses and a grade."""
