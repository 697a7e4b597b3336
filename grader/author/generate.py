"""Writing an exercise's suite, and the stamp that says what it was made from."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from grader.author.fairness.oracle import Oracle
from grader.author.learn import learn_inputs, learned_picks
from grader.author.mutants.suspects import Origin
from grader.author.plan import Plan, plan_suite, variation_names
from grader.author.reference.checks import confirm_reference, require_some_failure
from grader.author.search.search import members
from grader.author.select.notes import notes_on
from grader.author.select.suite import cases_for, recorded_mistakes
from grader.cases.case import Case
from grader.cases.write import write_cases
from grader.course.folder import Course
from grader.course.stamp import Stamp, digest, read_stamp, stamp_bytes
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
    indistinct: int  # Suspects that no fair input was found to expose; most are right.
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
    options = dict(old.options) if old else {}
    seed = seed if seed is not None else (old and old.seed) or 0
    variations = variation_names(variants or options.get("variants", 1))
    with ExitStack() as stack:
        if runner is None:
            sandbox = Sandbox.REQUIRED if learn else Sandbox.IF_AVAILABLE
            runner = stack.enter_context(Runner(sandbox=sandbox, hidden=[course.root]))
        oracle = stack.enter_context(Oracle(course, name, runner))
        plan = plan_suite(oracle, seed, variations, progress)
        kept = _still_fair(oracle, options.get("learned", []))
        learned = learn_inputs(plan, kept, learn, progress) if learn else kept
        cases = cases_for(oracle, plan.picks(learned_picks(learned)))
        progress("confirming", 0, 1)
        confirm_reference(oracle, cases)
        require_some_failure(oracle, cases)
        rules = replace(oracle.rules, mistakes=recorded_mistakes(oracle, cases))
        missed = _missed(plan, cases)
        progress("confirming", 1, 1)
    content = write_cases(cases)
    spec_digest = digest(course.spec_path(name).read_bytes())
    options = {"variants": len(variations), "learned": learned}
    stamp = stamp_bytes(Stamp(digest(content), rules, spec_digest, seed, options))
    files = {course.cases_path(name): content, course.stamp_path(name): stamp}
    stale = {path: new for path, new in files.items() if not _holds(path, new)}
    if not check:
        for path, new in stale.items():
            replace_file(path, new)
    exposed = plan.search.exposed
    return Generated(
        name=name,
        path=course.cases_path(name),
        cases=tuple(cases),
        was_current=not stale,
        caught=(exposed & ~missed).bit_count(),
        indistinct=(plan.search.everyone & ~exposed).bit_count(),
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


def _still_fair(oracle: Oracle, texts: Sequence[str]) -> list[str]:
    """The description, the reference or `right/` may have changed since these were learned."""
    valid = [text for text in texts if not oracle.inputs.problem(text)]
    return [case.input for case in oracle.cases(valid) if case]


def _missed(plan: Plan, cases: Sequence[Case]) -> int:
    """The exposed suspects that some variation lets through.

    The mistakes, and the mutants that hidden cases were chosen for, go through the real runner.
    """
    search, missed = plan.search, 0
    shown = search.caught_by([pick.input for pick in plan.common])
    for variation in plan.needed:
        own = [case for case in cases if case.variation in ("", variation)]
        caught = search.caught_by([case.input for case in own])
        doubtful = [
            index
            for index in members(caught)
            if search.suspects[index].origin is Origin.NAMED
            or (search.suspects[index].origin is Origin.MUTANT and not shown >> index & 1)
        ]
        search.confirm(doubtful, own)
        missed |= ~caught
    return missed & search.exposed
