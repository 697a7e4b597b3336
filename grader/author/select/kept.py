"""The cases that the instructor wrote: the examples, and those of an earlier suite."""

from dataclasses import replace

from grader.author.fairness.answer import Answer
from grader.author.fairness.oracle import BREAKS_ANSWERS, Oracle
from grader.author.reference.faults import quoted
from grader.author.search.pool import Pool
from grader.author.select.suite import Pick
from grader.cases.case import Case, Input
from grader.cases.matching.expected import readable
from grader.cases.matching.kind import Kind, kind_of
from grader.cases.write import why_not_portable
from grader.errors import GraderError

_MOST_NAMED = 10


def why_impossible(pool: Pool, answer: Answer) -> str | None:
    """Noise alone is no reason: every answer that it was seen to give is then accepted."""
    if answer.fault or answer.doubt == BREAKS_ANSWERS:
        return (answer.fault or answer.doubt).removesuffix(".")
    if objection := pool.objections([answer]).get(answer.given):
        return objection.reason
    return why_not_portable(answer.case)


def example_picks(pool: Pool) -> list[Pick]:
    spec, picks = pool.reference.spec, []
    answers = pool.oracle.answers(list(map(pool.read, pool.inputs.examples)), strict=True)
    for position, (name, answer) in enumerate(zip(spec.examples, answers, strict=True)):
        if reason := why_impossible(pool, answer):
            place = f"{spec.place('examples', name, position)}: {name!r}"
            raise GraderError(f"{place} cannot be a case: {reason}.\n{quoted(answer.given.shown)}")
        pool.answers[answer.given] = answer
        picks.append(Pick(answer.given, (name,)))
    return picks


def kept_picks(pool: Pool, notes: list[str]) -> list[Pick]:
    """The cases under `keep:`, with the reference's answers. One that is invalid is an error."""
    reference, picks, invalid = pool.reference, dict[Input, Pick](), []
    inputs = [_input_of(pool, case) for case in reference.kept]
    problems = [pool.inputs.problem(given.text) for given in inputs]
    pool.oracle.answers([given for given, bad in zip(inputs, problems, strict=True) if not bad])
    for number, (case, given, problem) in enumerate(
        zip(reference.kept, inputs, problems, strict=True), 1
    ):
        name = case.name or f"case {number}"
        answer = Answer(given, fault=str(problem)) if problem else pool.oracle.answers([given])[0]
        if (problem or answer.doubt == BREAKS_ANSWERS) and not reference.spec.guessed:
            invalid.append(
                f"{reference.spec.keep}:{case.line}: {name!r}: {problem or answer.doubt}."
            )
        elif case.program or case.exit_code is not None:
            reason = "a generated case has no program to run or exit code"
            notes.append(f"The kept case {name!r} is left out: {reason}.")
        elif why := why_impossible(pool, answer):
            notes.append(f"The kept case {name!r} is left out: {why}.")
        else:
            if change := _change_of_outputs(pool.oracle, case, answer):
                notes.append(f"The kept case {name!r} {change}.")
            pool.answers[given] = answer
            picks.setdefault(given, Pick(given, (name,), hidden=case.hidden))
    if invalid:
        more = [f"… and {len(invalid) - _MOST_NAMED} more."] if invalid[_MOST_NAMED:] else []
        heading = f"{reference.spec.place('keep')}: these kept cases break the description:"
        advice = "Mend or delete them there, or widen 'input:' if the statement allows them."
        raise GraderError("\n".join([heading, *invalid[:_MOST_NAMED], *more, advice]))
    return list(picks.values())


def _input_of(pool: Pool, case: Case) -> Input:
    """Without a leading space where it means nothing, since one of VPL's evaluators drops it."""
    stripped = pool.reference.input_of(replace(case, input=case.input.lstrip(" ")))
    return pool.reference.input_of(case) if pool.inputs.problem(stripped.text) else stripped


def _change_of_outputs(oracle: Oracle, kept: Case, answer: Answer) -> str | None:
    if not any(oracle.judge.accepts(kept, printed) for printed in answer.readings):
        return "disagrees with the reference, whose output replaces its own"
    exact = (readable(value) for value in kept.outputs if kind_of(value) is Kind.EXACT)
    if not all(oracle.judge.accepts(answer.case, text) for text in exact):
        return "loses an answer that the reference does not give. Add it under 'readings:'"
    return None
