"""An autograder for stdin/stdout programming exercises."""

from importlib import import_module

# Imported on first use, so that each command pays only for what it needs.
_HOMES = {
    "GraderError": "grader.errors",
    "TestSuite": "grader.notebook",
    "matches": "grader.cases.match",
    "read_cases": "grader.cases.read",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'grader' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
