"""Running a wrong program again, to have more to tell its author. Never on a hidden input.

These need the standard library alone, so the hook holds them too. `grader.hints` adds the rest.
"""
