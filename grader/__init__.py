"""An autograder and test-case generator for programming exercises."""

from importlib import import_module

TYPE_CHECKING = False  # Importing `typing` would slow every command's start.
if TYPE_CHECKING:
    from grader.author.audit import audit as audit
    from grader.author.generate import generate as generate
    from grader.cases.matching.match import matches as matches
    from grader.cases.read import read_cases as read_cases
    from grader.classroom.grade import grade_class as grade_class
    from grader.course.folder import Course as Course
    from grader.course.handout import write_handout as write_handout
    from grader.course.sample import init_course as init_course
    from grader.course.start import new_exercise as new_exercise
    from grader.errors import GraderError as GraderError
    from grader.exchange.importing import import_exercises as import_exercises
    from grader.exchange.vpl.backup import update_backup as update_backup
    from grader.exchange.vpl.export import export_exercise as export_exercise
    from grader.judge.grade import grade_program as grade_program
    from grader.judge.result import GradeRange as GradeRange
    from grader.judge.result import Status as Status
    from grader.judge.result import Verdict as Verdict
    from grader.notebook import TestSuite as TestSuite
    from grader.run.doctor import examine as examine
    from grader.run.runner import Runner as Runner
    from grader.run.runner import Sandbox as Sandbox
    from grader.service.settings import Settings as Settings
    from grader.submission.needs import read_program as read_program
    from grader.web.server import serve as serve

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
    "import_exercises": "grader.exchange.importing",
    "init_course": "grader.course.sample",
    "matches": "grader.cases.matching.match",
    "new_exercise": "grader.course.start",
    "read_cases": "grader.cases.read",
    "read_program": "grader.submission.needs",
    "serve": "grader.web.server",
    "update_backup": "grader.exchange.vpl.backup",
    "write_handout": "grader.course.handout",
}


if not TYPE_CHECKING:  # A type checker would take any misspelt name for an `object`.
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'grader' has no attribute {name!r}")
        return getattr(import_module(_HOMES[name]), name)
