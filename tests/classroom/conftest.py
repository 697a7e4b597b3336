import csv
import json

import pytest

from grader.classroom.grade import grade_class
from grader.course.folder import Course
from tests.classroom.samples import SUITES, write_tree


class Desk:
    """A course with only suites, a class to grade in it, and what grading wrote."""

    def __init__(self, root, runner):
        self.root, self.runner = root, runner
        self.out = root / "results"
        self.write({f"casos/{name}.cases": suite for name, suite in SUITES.items()})

    def write(self, files):
        write_tree(self.root, files)

    def grade(self, source="class", **options):
        options.setdefault("grades_only", True)
        options.setdefault("runner", self.runner)
        source = source and self.root / source
        return grade_class(Course(self.root), source, out=self.out, **options)

    def entries(self):
        entries = json.loads((self.out / "results.json").read_bytes())["submissions"]
        return {(entry["student"], entry["exercise"]): entry for entry in entries}

    def outcomes(self, exercise="EP07_03"):
        return {
            student: (entry["status"], entry["grade"])
            for (student, name), entry in self.entries().items()
            if name == exercise
        }

    def table(self, name="grades.csv"):
        with (self.out / name).open(encoding="utf-8", newline="") as file:
            return list(csv.reader(file))


@pytest.fixture
def desk(tmp_path, runner):
    return Desk(tmp_path, runner)
