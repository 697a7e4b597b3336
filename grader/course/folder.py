"""Where a course keeps things, and its exercises ready for grading."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from grader.cases.case import Case, Evaluator
from grader.cases.swallowed import read_suite
from grader.course.edits import notice_of_edit, refuse_stale_grades, rules_after_edit
from grader.course.policy import Policy
from grader.course.settings import CourseSettings, exercise_policy, read_settings
from grader.course.stamp import Stamp, digest, read_stamp
from grader.errors import GraderError
from grader.judge.answers import rules_for_other
from grader.judge.exercise import Exercise, Rules
from grader.languages.known import language_of
from grader.run.program import Program
from grader.submission.naming import name_key
from grader.submission.needs import read_program

SUITES = "casos"
SPECS = "generators"
REFERENCES = "reference"


class Course:
    """A course folder. One with only `casos/` is valid."""

    def __init__(self, root: Path | str = ".") -> None:
        self.root = Path(root)

    @classmethod
    def around(cls, *folders: Path) -> "Course | None":
        """The nearest course that holds one of the folders, trying them in turn."""
        for folder in map(Path.absolute, folders):
            for root in (folder, *folder.parents):
                if (root / SUITES).is_dir() or any((root / SPECS).glob("*.yaml")):
                    return cls(root)
        return None

    def names(self) -> list[str]:
        """Every exercise that has a suite or an exercise file."""
        kinds = {SUITES: (".cases",), SPECS: (".yaml", ".yml")}
        return sorted(
            {
                name.rpartition(".")[0]
                for folder, suffixes in kinds.items()
                for name in _names_in(self.root / folder)
                if name.lower().endswith(suffixes)
            }
        )

    def find_name(self, typed: str) -> str | None:
        """The one exercise that `typed` can mean: `ep7_3` finds `EP07_03`."""
        names = self.names()
        if typed in names:
            return typed
        similar = [name for name in names if name_key(name) == name_key(typed)]
        return similar[0] if len(similar) == 1 else None

    def require_name(self, typed: str) -> str:
        if (name := self.find_name(typed)) is not None:
            return name
        names = ", ".join(self.require_names())
        raise GraderError(f"There is no exercise {typed!r}. The course has {names}.")

    def require_names(self) -> list[str]:
        if names := self.names():
            return names
        raise GraderError(
            f"{self.root.absolute()} has no exercises: nothing in {SUITES}/ or {SPECS}/. "
            "Run this in a course folder, or start one with `grader init DIR`."
        )

    def settings_path(self) -> Path:
        return self._path("", "course", ".yaml", ".yml")

    def settings(self) -> CourseSettings:
        return read_settings(self.settings_path())

    def policy(self, name: str) -> Policy:
        return exercise_policy(self.spec_path(name), self.settings().policy)

    def reference_path(self, name: str) -> Path | None:
        found = self._programs_in(self.root / REFERENCES, name)
        if len(found) > 1:
            raise GraderError(
                f"{name} has several references: {', '.join(map(str, found))}. "
                f"Keep one, and move the others to {REFERENCES}/{name}/right/."
            )
        return found[0] if found else None

    def statement_path(self, name: str) -> Path:
        return self._path(REFERENCES, name, ".md")

    def spec_path(self, name: str) -> Path:
        return self._path(SPECS, name, ".yaml", ".yml")

    def cases_path(self, name: str) -> Path:
        return self._path(SUITES, name, ".cases")

    def stamp_path(self, name: str) -> Path:
        return self.root / SUITES / f"{name}.json"

    def program(self, path: Path) -> Program:
        """A file in any of the course's languages, with what it needs."""
        return read_program(path, self.settings().setup.languages)

    def right(self, name: str) -> list[Program]:
        return list(map(self.program, self._programs_in(self.root / REFERENCES / name / "right")))

    def wrong(self, name: str) -> list[Program]:
        return list(map(self.program, self._programs_in(self.root / REFERENCES / name / "wrong")))

    def files(self, name: str) -> dict[str, bytes]:
        """The modules and data that the exercise's programs find beside them."""
        files: dict[str, bytes] = {}
        for path in self.settings().files:
            files |= _files_under(path.parent, path)
        folder = self.root / REFERENCES / name / "files"
        return files | _files_under(folder, folder)

    def exercise(
        self, name: str, *, evaluator: Evaluator = Evaluator.BIOTES, cases_path: Path | None = None
    ) -> Exercise:
        """The exercise with its own suite, or with the one in `cases_path`."""
        path = cases_path or self.cases_path(name)
        if cases_path is None and not path.is_file():
            self.require_name(name)
            raise GraderError(f"{path} does not exist. Run `grader generate {name}` to write it.")
        content = path.read_bytes()
        cases = read_suite(content, source=str(path), evaluator=evaluator)
        stamp = read_stamp(self.stamp_path(name))
        files = {**(stamp.files if stamp else {}), **self.files(name)}
        rules = self._rules(name, stamp, digest(content), cases, is_own=cases_path is None)
        if not (stamp and stamp.handout):  # A handout has the policy in its stamp.
            rules = self.completed(name, rules)
        return Exercise(name, cases, rules, files, evaluator)

    def completed(self, name: str, rules: Rules) -> Rules:
        """An exercise's rules, with what `course.yaml` and the course's other files add."""
        settings, policy = self.settings(), self.policy(name)
        taken = {*self.names(), *(path.stem for path in settings.files)}
        beside = (
            one for one in _names_in(self.root / REFERENCES) if one.rpartition(".")[0] not in taken
        )
        unshared = tuple(one for one in beside if language_of(one, settings.setup.languages))
        rules = replace(
            rules,
            all_or_nothing=policy.grade == "all or nothing",
            checks_memory=rules.checks_memory and settings.checks_memory,
            setup=replace(settings.setup, unshared=unshared),
        )
        if policy.hints == "off":
            rules = replace(rules, gives_hints=False, practice=(), mistakes=())
        if not (rules.drivers or rules.allowed_languages):
            return rules
        from grader.course.answers import with_what_is_asked  # Few exercises need it.

        path = self.reference_path(name)
        reference = self.program(path) if path else None
        return with_what_is_asked(rules, self.files(name), reference, self.spec_path(name))

    def notices(self, name: str) -> list[str]:
        """What the instructor should hear before the exercise is graded or handed out."""
        stamp, path = read_stamp(self.stamp_path(name)), self.spec_path(name)
        notice = (
            notice_of_edit(path, stamp) if stamp and stamp.spec_digest and path.is_file() else ""
        )
        return [notice] if notice else []

    def _rules(
        self, name: str, stamp: Stamp | None, cases_digest: str, cases: Sequence[Case], is_own: bool
    ) -> Rules:
        fitting = stamp if stamp and stamp.cases_digest == cases_digest else None
        path = self.spec_path(name)
        if not path.is_file():
            if stamp and not fitting:
                self._refuse_to_drop(stamp.rules, name)
            return fitting.rules if fitting else Rules()
        is_edited = fitting is None or fitting.spec_digest != digest(path.read_bytes())
        # A checker is a file of its own, which no digest covers.
        if fitting and not is_edited and fitting.rules.checker is None:
            return fitting.rules
        from grader.spec.load import load_spec  # Slow to import, and seldom needed.

        file = load_spec(path)
        if is_edited and (fitting or is_own):
            refuse_stale_grades(file, path, fitting, cases)
        rules = rules_after_edit(file, self.root, stamp)
        return rules if fitting else rules_for_other(cases, rules)

    def _refuse_to_drop(self, rules: Rules, name: str) -> None:
        """Grading without the stamp's limits, tolerance or checker could fail a right program."""
        if rules.checker or rules.tolerance or rules.limits != Rules().limits:
            raise GraderError(
                f"{self.stamp_path(name)} holds the limits and comparison of another version of "
                f"the suite, and there is no {self.spec_path(name)}. Get the suite and that file "
                "again, or delete the .json file to grade by the cases alone."
            )

    def _programs_in(self, folder: Path, stem: str = "") -> list[Path]:
        files = _files_in(folder, stem)
        further = self.settings().setup.languages if files else ()
        return [path for path in files if language_of(path.name, further)]

    def _path(self, folder: str, name: str, *suffixes: str) -> Path:
        """The file as it was saved (`.yml`, `.CASES`), or else where it belongs."""
        usual = self.root / folder / (name + suffixes[0])
        if usual.exists():
            return usual
        saved = _files_in(self.root / folder, name)
        return next((path for path in saved if path.suffix.lower() in suffixes), usual)


def _files_in(folder: Path, stem: str = "") -> list[Path]:
    """Those that are not hidden: all of them, or those with this name before the extension."""
    return [folder / name for name in _names_in(folder) if stem in ("", name.rpartition(".")[0])]


def _names_in(folder: Path) -> list[str]:
    if not folder.is_dir():
        return []
    with os.scandir(folder) as items:
        return sorted(item.name for item in items if item.name[0] != "." and item.is_file())


def _files_under(root: Path, top: Path) -> dict[str, bytes]:
    """A file, or all the files in a folder, by their paths from `root`."""
    found = {path.relative_to(root): path for path in [top, *sorted(top.rglob("*"))]}
    return {
        relative.as_posix(): path.read_bytes()
        for relative, path in found.items()
        if path.is_file() and not {"__pycache__", ".DS_Store", ".git"} & set(relative.parts)
    }
