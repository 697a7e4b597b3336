"""Grading one program."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.cases.case import Case, Evaluator
from grader.cases.message import filled_fail_message
from grader.cases.read import select_variation
from grader.cases.text import decode
from grader.errors import GraderError, MachineError
from grader.judge.answers import HIDDEN_MESSAGE, fingerprint
from grader.judge.compare.verdict import Comparer
from grader.judge.evidence import evidence_for, showable
from grader.judge.exercise import Exercise, Rules
from grader.judge.result import (
    CaseResult,
    Diagnosis,
    GradeRange,
    Result,
    Status,
    Verdict,
    visible_failures,
)
from grader.judge.score import score
from grader.judge.trial.trial import OnCase, Runs, run_suite
from grader.run.execution import CompileError, Ending, Execution
from grader.run.program import Program, has_code
from grader.run.runner import Runner
from grader.submission.choose import Choice, Outcome

OUT_OF_100 = GradeRange()
NO_GRADE = (Status.AMBIGUOUS, Status.ERROR)


def grade_program(
    program: Program,
    exercise: Exercise,
    runner: Runner,
    *,
    variation: str | None = None,
    grade_range: GradeRange = OUT_OF_100,
    student: str = "",
    on_case: OnCase | None = None,
) -> Result:
    """Grade a program. Whatever it or the machine does comes back as a result.

    Only a suite without cases, or without the `variation` that it needs, raises `GraderError`.
    `on_case` is told each visible case's position and first verdict, as soon as there is one.
    """
    cases = select_variation(exercise.cases, variation)
    if result := not_runnable(program, exercise, grade_range=grade_range, student=student):
        return result
    try:
        runs = run_suite(program, exercise, cases, runner, on_case)
    except CompileError as error:
        return not_compiled(
            error, program, exercise, runner, grade_range=grade_range, student=student
        )
    except MachineError as error:
        return ungraded(
            exercise,
            Status.ERROR,
            message=str(error),
            program=program,
            grade_range=grade_range,
            student=student,
        )
    return judge_runs(
        cases,
        runs,
        program=program,
        exercise=exercise,
        runner=runner,
        grade_range=grade_range,
        student=student,
    )


def grade_choice(
    choice: Choice,
    exercise: Exercise,
    runner: Runner,
    *,
    variation: str | None = None,
    grade_range: GradeRange = OUT_OF_100,
    on_case: OnCase | None = None,
) -> Result:
    """Grade the program that was chosen from a student's files, or say why there is none."""
    if choice.program is None:
        return without_program(choice, exercise, grade_range=grade_range)
    return grade_program(
        choice.program,
        exercise,
        runner,
        variation=variation,
        grade_range=grade_range,
        on_case=on_case,
    )


def ungraded(
    exercise: Exercise,
    status: Status,
    *,
    message: str = "",
    program: Program | None = None,
    grade_range: GradeRange = OUT_OF_100,
    student: str = "",
) -> Result:
    """The result where no case was judged: the lowest grade, or none if that would be unjust."""
    return Result(
        exercise=showable(exercise.name),
        status=status,
        grade=None if status in NO_GRADE else grade_range.minimum,
        grade_range=grade_range,
        student=student,
        file=showable(program.entry) if program else "",
        language=program.language.name if program else "",
        message=showable(message),
        withheld_cases=exercise.rules.withheld_cases,
    )


def without_program(
    choice: Choice, exercise: Exercise, *, grade_range: GradeRange = OUT_OF_100, student: str = ""
) -> Result:
    """The result where no program was chosen. Only having sent nothing earns a zero."""
    status = Status.AMBIGUOUS if choice.is_undecided else Status.ERROR
    if choice.outcome is Outcome.MISSING:
        status = Status.MISSING
    result = ungraded(
        exercise, status, message=choice.message, grade_range=grade_range, student=student
    )
    unread = choice.files if status is Status.ERROR else ()
    return replace(result, unread_files=tuple(map(showable, unread)))


def not_runnable(
    program: Program, exercise: Exercise, *, grade_range: GradeRange = OUT_OF_100, student: str = ""
) -> Result | None:
    """The result where the program holds no answer: no code, or none of the kind asked for."""
    causes: list[Diagnosis] = []
    if has_code(program):
        if not (exercise.rules.targets or exercise.rules.allowed_languages):
            return None
        from grader.judge.source_rules import why_unfit  # Few exercises need it.

        if not (causes := list(why_unfit(program, exercise))):
            return None
    result = ungraded(
        exercise, Status.EMPTY, program=program, grade_range=grade_range, student=student
    )
    return replace(result, diagnoses=tuple(causes))


def not_compiled(
    error: CompileError,
    program: Program,
    exercise: Exercise,
    runner: Runner,
    *,
    grade_range: GradeRange = OUT_OF_100,
    student: str = "",
) -> Result:
    """The result where the program did not compile: a zero, unless the course is at fault."""
    fault = _course_fault([str(error)], program, exercise, runner)
    status, message = (Status.ERROR, fault) if fault else (Status.COMPILE_ERROR, str(error))
    return ungraded(
        exercise, status, message=message, program=program, grade_range=grade_range, student=student
    )


def judge_runs(
    cases: Sequence[Case],
    runs: Sequence[Runs],
    *,
    program: Program,
    exercise: Exercise,
    runner: Runner,
    grade_range: GradeRange = OUT_OF_100,
    student: str = "",
) -> Result:
    """Judge a trial's runs. `runner` runs the exercise's checker, if it has one."""
    rules = exercise.rules
    blank = ungraded(
        exercise, Status.ERROR, program=program, grade_range=grade_range, student=student
    )
    try:
        with Comparer(rules, runner, exercise.evaluator, files=exercise.files) as comparer:
            judged: dict[int, CaseResult] = {}
            for group in runs:
                judged |= _best_way(cases, group, comparer, exercise.evaluator)
    except GraderError as error:  # A broken checker, or a pattern too costly to match.
        return replace(blank, message=showable(str(error)))
    results = tuple(judged[position] for position in range(len(cases)))
    if fault := _course_fault(_errors_in(results, runs), program, exercise, runner):
        return replace(blank, message=showable(fault))
    passed = [result.verdict is Verdict.PASSED for result in results]
    result = replace(
        blank,
        status=Status.GRADED,
        grade=score(cases, passed, grade_range, all_or_nothing=rules.all_or_nothing),
        cases=results,
        diagnoses=_diagnose(cases, results, program, rules)
        if rules.gives_hints and not all(passed)
        else (),
    )
    if not rules.source_rules:
        return result
    from grader.judge.source_rules import with_source_rules

    return with_source_rules(result, program, exercise)


def _course_fault(errors: list[str], program: Program, exercise: Exercise, runner: Runner) -> str:
    if not (errors and (exercise.files or exercise.rules.setup.unshared)):
        return ""
    from grader.judge.libraries import course_fault  # Most exercises have no files.

    return course_fault(errors, program, exercise, runner)


def _errors_in(results: Sequence[CaseResult], runs: Sequence[Runs]) -> list[str]:
    """What the program said as it crashed, on the visible cases if the suite has any."""
    said = zip(runs[0].positions, runs[0].ways[0], strict=True)
    return [decode(run.stderr) for at, run in said if results[at].verdict is Verdict.CRASHED]


def _best_way(
    cases: Sequence[Case], runs: Runs, comparer: Comparer, evaluator: Evaluator
) -> dict[int, CaseResult]:
    """The results, by position, of the first way of running that passes the most cases."""

    def results_of(way: list[Execution]) -> Iterator[tuple[int, CaseResult]]:
        for position, execution in zip(runs.positions, way, strict=True):
            case = cases[position]
            if way is runs.ways[0] and position in runs.passed:
                yield position, CaseResult(showable(case.name), Verdict.PASSED, case.hidden)
            else:
                yield position, _case_result(case, execution, comparer, evaluator)

    ways = [dict(results_of(way)) for way in runs.ways]
    return max(ways, key=lambda way: sum(one.verdict is Verdict.PASSED for one in way.values()))


def _diagnose(
    cases: Sequence[Case], results: Sequence[CaseResult], program: Program, rules: Rules
) -> tuple[Diagnosis, ...]:
    from grader.judge.diagnosis import diagnose  # A program that passes need not wait for it.
    from grader.judge.diagnosis.calls import call_faults

    verdicts = [result.verdict for result in results]
    visible = {position: case for position, case in enumerate(cases) if not case.hidden}
    failures = visible_failures(results)
    returns = tuple(call_faults(failures)) if rules.is_called else ()
    explained = {position for cause in returns for position in cause.cases}
    others = {at: failure for at, failure in failures.items() if at not in explained}
    return *returns, *diagnose(verdicts, others, visible, program, rules.mistakes, rules.practice)


def _case_result(
    case: Case, execution: Execution, comparer: Comparer, evaluator: Evaluator
) -> CaseResult:
    """All that leaves the judge of one run. For a hidden case that is the verdict."""
    name = showable(case.name)
    try:
        verdict, checker_message = comparer.judge(case, execution)
    except GraderError:
        if case.hidden:  # The error may quote the case, or tell what the program did with it.
            raise GraderError(
                f"The hidden case {name!r} could not be judged: its checker or its pattern failed. "
                "The instructor must mend it, and sees why once the case is made visible."
            ) from None
        raise
    if verdict is Verdict.PASSED:
        return CaseResult(name, verdict, case.hidden)
    return CaseResult(
        name,
        verdict,
        case.hidden,
        evidence=None if case.hidden else evidence_for(case, execution, comparer.rules),
        message=showable(
            _fail_message(case, execution, evaluator) if case.hidden else checker_message
        ),
        fingerprint=_failure_fingerprint(verdict, execution),
    )


def _fail_message(case: Case, execution: Execution, evaluator: Evaluator) -> str:
    if case.fail_message == HIDDEN_MESSAGE:
        return ""
    if evaluator is Evaluator.GIOTES:  # The instructor's own placeholders may show the case.
        return filled_fail_message(case, decode(execution.stdout), execution.exit_code)
    return case.fail_message or ""


def _failure_fingerprint(verdict: Verdict, execution: Execution) -> str:
    """How much a stopped program had printed is an accident of timing."""
    finished = execution.ending is Ending.EXITED
    return fingerprint(f"{verdict.value}\n{decode(execution.stdout) if finished else ''}")
