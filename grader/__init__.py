"""An autograder for stdin/stdout programming exercises."""

from importlib import import_module

# Imported on first use, so that each command pays only for what it needs.
_HOMES = {
    "Course": "grader.course.folder",
    "GradeRange": "grader.judge.result",
    "GraderError": "grader.errors",
    "Runner": "grader.run.runner",
    "Sandbox": "grader.run.runner",
    "Settings": "grader.service.settings",
    "Status": "grader.judge.result",
    "TestSuite": "grader.notebook",
    "Verdict": "grader.judge.result",
    "audit": "grader.author.audit",
    "examine": "grader.run.doctor",
    "export_exercise": "grader.exchange.vpl.export",
    "generate": "grader.author.generate",
    "grade_class": "grader.classroom.grade",
    "grade_program": "grader.judge.grade",
    "init_course": "grader.course.start",
    "matches": "grader.cases.match",
    "new_exercise": "grader.course.start",
    "read_cases": "grader.cases.read",
    "read_program": "grader.submission.needs",
    "serve": "grader.web.server",
    "write_handout": "grader.course.handout",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'grader' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
