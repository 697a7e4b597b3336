"""Writing an exercise's suite, and the stamp that says what it was made from."""

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from grader.author.fairness.form import OutputForm
from grader.author.fairness.oracle import open_oracle
from grader.author.learn import learn_inputs, learned_picks, still_fair
from grader.author.notes import notes_on
from grader.author.plan import plan_suite, variation_names
from grader.author.practice import practice_cases
from grader.author.select.balance import constant_score
from grader.author.select.confirm import require_room, require_some_failure
from grader.author.select.suite import cases_for, recorded_mistakes
from grader.cases.case import Case
from grader.cases.read import parse_cases
from grader.cases.write import write_cases
from grader.course.folder import Course
from grader.course.stamp import Origin, Stamp, digest, read_stamp, stamp_bytes
from grader.errors import GraderError
from grader.files import replace_file
from grader.progress import Progress, no_progress, of_exercise
from grader.run.program import Program
from grader.run.runner import Runner, Sandbox
from grader.spec.load import load_spec


@dataclass(frozen=True)
class Generated:
    name: str
    path: Path
    cases: tuple[Case, ...]  # Of every variation.
    was_current: bool  # Whether the files already held just this.
    caught: int  # Wrong programs that every variation rejects.
    missed: int  # Wrong programs that some fair input exposes, but that pass.
    indistinct: int  # Mutants that no fair input was found to kill; most are right.
    constant_score: float  # Of the best program that always prints the same, out of 100.
    learned: int  # Inputs that this run learned from submissions.
    notes: tuple[str, ...]  # What the instructor should see to.

    @property
    def summary(self) -> str:
        last = self.cases[-1].variation
        cases = [case for case in self.cases if case.variation in ("", last)]
        parts = [
            f"{len(cases)} cases" if len(cases) > 1 else "1 case",
            f" ({sum(case.hidden for case in cases)} hidden)",
            f" in each of the variations A to {last}" if last else "",
            f", catching {self.caught} wrong programs",
            f"; learned {self.learned} from submissions" if self.learned else "",
        ]
        return "".join(parts)


def generate(
    course: Course,
    name: str,
    *,
    seed: int | None = None,
    variants: int | None = None,
    learn: Sequence[Program] = (),
    force: bool = False,
    check: bool = False,
    runner: Runner | None = None,
    progress: Progress = no_progress,
) -> Generated:
    """Write `casos/NAME.cases`, or with `check` only tell whether that would change anything.

    The seed, the number of variants and the learned inputs are kept from the last time.
    """
    name = course.require_name(name)
    progress = of_exercise(name, progress)
    old = _old_stamp(course, name, force=force)
    if not (force or check):
        _refuse_to_overwrite(course, name, old)
    spec_path = course.spec_path(name)
    origin = Origin.of(spec_path) if spec_path.is_file() else Origin(spec_path, b"")
    options = dict(old.options) if old else {}
    seed = seed if seed is not None else (old and old.seed) or 0
    variations = variation_names(variants or options.get("variants", 1))
    replaced = _form_to_keep(course.cases_path(name), old)
    with ExitStack() as stack:
        if runner is None:
            sandbox = Sandbox.REQUIRED if learn else Sandbox.IF_AVAILABLE
            runner = stack.enter_context(Runner(sandbox=sandbox, hidden=[course.root]))
        oracle = stack.enter_context(open_oracle(course, name, runner, replaced=replaced))
        plan = plan_suite(oracle, seed, variations, progress)
        oracle, matrix = plan.pool.oracle, plan.matrix
        require_room(oracle.reference, plan.runs)
        kept = still_fair(plan, options.get("learned", []))
        learned = learn_inputs(plan, kept, learn, progress) if learn else kept
        picks = plan.picks(learned_picks(learned))
        cases = cases_for(oracle, picks, plan.pool.different_answers)
        require_some_failure(oracle, cases)
        mistakes = recorded_mistakes(oracle, cases)
        rules = replace(oracle.reference.rules, mistakes=mistakes, checks_memory=True)
        rules = replace(rules, practice=practice_cases(oracle, cases))
        constant = constant_score(oracle, [pick.given for pick in picks], cases).score
    missed = 0
    for variation in variations:
        own = (pick.given for pick in picks if pick.variation in ("", variation))
        missed |= matrix.counted & matrix.killable & ~matrix.killed_by(own)
    content = write_cases(cases)
    options = {"variants": len(variations), "learned": [given.text for given in learned]}
    options |= {"keys": origin.keys} | (
        {"form": asdict(replaced)} if any(asdict(replaced).values()) else {}
    )
    stamp = stamp_bytes(Stamp(digest(content), rules, origin.digest, seed, options))
    files = {course.cases_path(name): content, course.stamp_path(name): stamp}
    stale = {path: new for path, new in files.items() if not _holds(path, new)}
    if not check:
        for path, new in stale.items():
            replace_file(path, new)
    return Generated(
        name=name,
        path=course.cases_path(name),
        cases=tuple(cases),
        was_current=not stale,
        caught=(matrix.counted & matrix.killable & ~missed).bit_count(),
        missed=missed.bit_count(),
        indistinct=(matrix.counted & ~matrix.killable).bit_count(),
        constant_score=constant,
        learned=len(learned) - len(kept),
        notes=tuple(notes_on(plan, cases, missed)),
    )


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and digest(path.read_bytes()) == digest(content)


def _old_stamp(course: Course, name: str, *, force: bool) -> Stamp | None:
    try:
        return read_stamp(course.stamp_path(name))
    except GraderError:
        if force:
            return None
        raise


def _refuse_to_overwrite(course: Course, name: str, stamp: Stamp | None) -> None:
    path, spec_path = course.cases_path(name), course.spec_path(name)
    if not path.exists() or (stamp and stamp.cases_digest == digest(path.read_bytes())):
        return
    kept = load_spec(spec_path).kept_path(course.root) if spec_path.is_file() else None
    if not (kept and _holds(path, kept.read_bytes())):
        history = "was edited after it was generated" if stamp else "was not generated"
        raise GraderError(
            f"{path} {history}, and would be lost. To keep its inputs, copy it and name the copy "
            "under 'keep:' in the exercise file. To replace it, add --force."
        )


def _form_to_keep(path: Path, stamp: Stamp | None) -> OutputForm:
    """How lenient the instructor's own suite was, which is replaced now or was at first."""
    if path.is_file() and not (stamp and stamp.cases_digest == digest(path.read_bytes())):
        with suppress(GraderError):  # A suite that cannot be read has no form.
            return OutputForm.of_suite(parse_cases(path.read_bytes(), source=str(path)))
    return OutputForm(**stamp.options.get("form", {})) if stamp else OutputForm()
