"""Submissions and grades, read from the ledger that `grader grade` writes too."""
