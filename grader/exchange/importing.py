"""Adding to a course every exercise in a folder, an archive or a Moodle backup."""

import posixpath
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from enum import Enum
from pathlib import Path
from typing import Any

import yaml

from grader.cases.case import Reduction
from grader.cases.matching.expected import readable
from grader.cases.read import parse_cases
from grader.course.folder import REFERENCES, SPECS, Course
from grader.course.sample import schema_for
from grader.course.stamp import digest
from grader.course.start import adopted_files, kept_path
from grader.errors import GraderError
from grader.exchange.reference import Candidate, Choice, Jury
from grader.exchange.sources import exercises_in
from grader.exchange.sources.drivers import own_parts
from grader.exchange.sources.found import Found
from grader.files import replace_file
from grader.judge.exercise import Exercise
from grader.languages.known import extension_of, language_of
from grader.progress import Progress, no_progress
from grader.run.program import Program
from grader.run.runner import Runner
from grader.spec.infer.guess import guess_from_cases
from grader.spec.infer.probe import answer_condition
from grader.spec.infer.variables import Reading
from grader.spec.load import load_spec, parse_spec
from grader.submission.naming import name_key

LIBRARY = "lib"
MOST_WRONG = 10
_LONGEST_QUOTE = 60


class State(Enum):
    READY = "ready"
    NEEDS_REFERENCE = "needs a reference"
    NEEDS_LOOK = "needs a look"
    REFUSED = "not imported"


@dataclass(frozen=True)
class Imported:
    name: str
    state: State
    reason: str = ""
    is_new: bool = False  # Whether this run added it.


@dataclass
class _Draft:
    """An exercise's files as they are put together."""

    files: dict[str, bytes] = field(default_factory=dict)  # By path in reference/.
    review: list[str] = field(default_factory=list)
    is_confirmed: bool = True

    def doubt(self, *messages: str) -> None:
        """Note what could make a generated suite unfair."""
        self.review += messages
        self.is_confirmed &= not messages


def import_exercises(
    course: Course,
    source: Path | str,
    *,
    runner: Runner | None = None,
    progress: Progress = no_progress,
) -> list[Imported]:
    """Add what the course lacks, and say how each of the source's exercises stands.

    Nothing is overwritten, and the old cases stay in force until `generate`.
    """
    source = Path(source)
    is_inside = course.root.resolve() != source.resolve()
    own = [course.root] if is_inside else [course.root / REFERENCES, course.root / SPECS]
    exercises = exercises_in(source, own, course.settings().setup.languages)
    with nullcontext(runner) if runner else Runner(hidden=[course.root, source]) as ready:
        return add_exercises(course, exercises, ready, progress)


def add_exercises(
    course: Course, exercises: Sequence[Found], runner: Runner, progress: Progress = no_progress
) -> list[Imported]:
    """Add exercises that were read from a source. The ready ones are listed first."""
    known = {name_key(name): name for name in course.names()}
    if not (known or course.settings_path().exists()):
        _write_missing(_course_library(course, exercises))

    def one(found: Found) -> Imported:
        try:
            return _imported(course, found, known.get(name_key(found.name)), runner)
        except GraderError as error:
            return Imported(found.name, State.REFUSED, str(error))
        except (ArithmeticError, LookupError, ValueError, RecursionError) as error:
            # One exercise must not cost the other hundreds.
            return Imported(found.name, State.REFUSED, f"A fault of the grader: {error!r}.")

    done: list[Imported] = []
    has_programs = any(found.solutions or found.submissions for found in exercises)
    for imported in (runner.map if has_programs else map)(one, exercises):
        done.append(imported)
        progress("importing", len(done), len(exercises))
    if any(each.is_new for each in done):
        _write_missing(schema_for(course))
    return sorted(done, key=lambda each: (list(State).index(each.state), each.name))


def _course_library(course: Course, exercises: Sequence[Found]) -> dict[Path, bytes]:
    """The modules that most solutions import, and a `course.yaml` that gives them to every program.

    A source that is linked stays with its exercises: it could clash with a student's names.
    """
    solved = [found for found in exercises if found.solutions]
    uses = Counter(file for found in solved for file in found.libraries.items())
    names = {name_key(found.name) for found in exercises}
    modules = {
        path: content
        for (path, content), count in uses.items()
        if count > max(len(solved) / 2, 1) and name_key(Path(path).stem) not in names
        if (language := language_of(path)) and not language.links
    }
    if not modules:
        return {}
    listed = sorted({f"{LIBRARY}/{path.partition('/')[0]}" for path in modules})
    files = {course.root / LIBRARY / path: content for path, content in modules.items()}
    is_free = not (course.root / LIBRARY).exists()
    return files | {course.settings_path(): _yaml({"files": listed}).encode()} if is_free else {}


def _imported(course: Course, found: Found, known: str | None, runner: Runner) -> Imported:
    if found.problem:
        raise GraderError(found.problem)
    suites = [
        path
        for path in (kept_path(course, found.name), course.cases_path(found.name))
        if path.is_file()
    ]
    is_same = any(digest(path.read_bytes()) == digest(found.suite) for path in suites)
    if (known or suites) and not is_same:
        raise GraderError(
            f"The course has an exercise {known or found.name} with other cases than those in "
            f"{found.origin}. Rename one of them."
        )
    is_new = not course.spec_path(found.name).exists()
    if is_new:
        _write_missing(_files_of(course, found, runner))
    review = load_spec(course.spec_path(found.name)).review
    if course.reference_path(found.name) is None:
        reason = " ".join(review) or "No solution came with it."
        return Imported(found.name, State.NEEDS_REFERENCE, reason, is_new)
    return Imported(
        found.name, State.NEEDS_LOOK if review else State.READY, " ".join(review), is_new
    )


def _write_missing(files: dict[Path, bytes]) -> None:
    for path, content in files.items():
        if not path.exists():
            replace_file(path, content)


def _files_of(course: Course, found: Found, runner: Runner) -> dict[Path, bytes]:
    """The exercise file comes last, so that an import that was cut short is taken up again."""
    name, draft = found.name, _Draft()
    cases = parse_cases(found.suite, source=found.origin)
    settings: dict[str, Any] = {key: value for key, value in found.settings.items() if value}
    if len(cases) > 1 and all(case.reduction == Reduction(100, percent=True) for case in cases):
        settings["grade"] = "all or nothing"
    rules = parse_spec(_yaml(settings).encode(), Path(found.origin)).rules(course.root)
    rules = replace(rules, setup=course.settings().setup)
    exercise = Exercise(name, cases, rules, {**found.files, **course.files(name)})
    jury = Jury(exercise, runner, found.validators)
    draft.doubt(*found.doubts)
    if any(case.arguments or case.program or case.exit_code is not None for case in cases):
        draft.doubt(
            "Its cases use arguments, another program or an exit code, which no guess covers."
        )
    choice = _choose(course, found, jury, draft, len(cases))
    guess = choice.guess if choice else guess_from_cases([case.input for case in cases])
    if choice and not (guess and guess.samples(1)):
        draft.doubt("No description was found that fits the cases. Write one under 'input'.")
    elif guess and guess.doubt:
        draft.doubt(f"Check 'input': {guess.doubt}.")
    expected = [readable(each) for case in cases for each in case.outputs]
    reading = jury.reading(choice.reference.program) if choice else Reading()
    if condition := answer_condition([case.input for case in cases], expected, reading):
        settings["answers"] = condition
    settings |= {"review": draft.review} if draft.review else {}
    settings |= {} if draft.is_confirmed else {"confirmed": False}
    draft.files |= {f"{name}/{path}": content for path, content in found.attachments.items()}
    draft.files |= {f"{name}/files/{path}": content for path, content in found.files.items()}
    draft.files |= {f"{name}.md": found.statement.encode()} if found.statement else {}
    files = {course.root / REFERENCES / path: content for path, content in draft.files.items()}
    return files | adopted_files(course, name, found.suite, guess, _yaml(settings))


def _choose(course: Course, found: Found, jury: Jury, draft: _Draft, cases: int) -> Choice | None:
    """Put the reference and the programs that go with it in the draft. The course's own stays."""
    own = course.reference_path(found.name)
    fit = _fit_programs(found, course.program(own) if own else None, jury, draft, cases)
    whole = [each for each in fit if own or not own_parts(each.program, found)]
    if not whole:
        for each in fit[:1]:
            draft.files |= {f"{found.name}/solution/{n}": c for n, c in each.program.files.items()}
            draft.review.append(
                f"Its solution has several source files, which are in {REFERENCES}/{found.name}/"
                "solution/. Join them in one, apart from those that students are given."
            )
        return None
    choice = jury.choose(whole)
    reference = choice.reference.program
    if not own:
        draft.files[found.name + extension_of(reference.entry)] = reference.source
        home = posixpath.dirname(reference.entry) + "/"
        for path in reference.files.keys() - {reference.entry, *jury.exercise.files}:
            draft.files[f"{found.name}/files/{path.removeprefix(home)}"] = reference.files[path]
    wrong = [each for each in found.wrong[:MOST_WRONG] if not jury.tried(each).fault]
    for folder, programs in (("right", [w.program for w in choice.witnesses]), ("wrong", wrong)):
        for number, program in enumerate(programs, 1):
            if program.files.keys() <= {program.entry, *reference.files, *jury.exercise.files}:
                path = f"{found.name}/{folder}/{folder}_{number}{extension_of(program.entry)}"
                draft.files[path] = program.source
    _note_doubts(draft, found.name, choice, whole)
    return choice


def _fit_programs(
    found: Found, own: Program | None, jury: Jury, draft: _Draft, cases: int
) -> list[Candidate]:
    """Those that pass the old cases; or else a solution that passes most, as the cases may err."""
    published = [jury.tried(each) for each in _distinct([own] if own else found.solutions)]
    sent = [replace(jury.tried(each), is_published=False) for each in _distinct(found.submissions)]
    if own and any(own.source == each.source for each in found.submissions):
        published, sent = [replace(published[0], is_published=False)], []  # An earlier choice.
    passing = [each for each in (*published, *sent) if not each.failed]
    nearest = min(published, key=lambda each: each.failed, default=None)
    if nearest and nearest.failed:
        fault = nearest.fault or f"fails {nearest.failed} of the {cases} old cases"
        if own or (2 * nearest.failed < cases and not passing):
            draft.doubt(f"The reference, from {nearest.program.entry}, {fault}. Mend it or them.")
            return [] if nearest.fault else [nearest]
        if not passing:
            draft.review.append(f"{nearest.program.entry} {fault}.")
    if sent and not passing:
        draft.review.append(f"None of {len(sent)} submissions passes the old cases.")
    return passing


def _note_doubts(draft: _Draft, name: str, choice: Choice, passing: Sequence[Candidate]) -> None:
    if not choice.reference.is_published:
        draft.doubt(
            f"The reference is the one of {len(passing)} passing submissions that agrees most with "
            "the others. A class can share a bug, so read it."
        )
    if choice.fault:
        draft.doubt(f"The reference passes an old case by luck: {choice.fault}. Mend it.")
    if choice.contested:
        example = choice.contested[0]
        quoted = repr(example[:_LONGEST_QUOTE]) + "…" * (len(example) > _LONGEST_QUOTE)
        draft.review.append(
            f"Programs that pass the old cases differ on inputs such as {quoted}. These are left "
            f"out until you move the wrong ones from {REFERENCES}/{name}/right/ to wrong/."
        )


def _distinct(programs: Sequence[Program]) -> Iterator[Program]:
    return iter({tuple(sorted(each.files.values())): each for each in programs}.values())


def _yaml(settings: dict[str, Any]) -> str:
    return (
        yaml.safe_dump(settings, sort_keys=False, allow_unicode=True, width=96) if settings else ""
    )
