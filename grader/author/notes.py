"""What the instructor should see to in a suite that was written."""

from collections.abc import Iterator, Sequence

from grader.author.fairness.answer import Answer
from grader.author.fairness.oracle import Oracle, why_unfit_for_terminal
from grader.author.plan import Plan
from grader.author.reference.faults import quoted
from grader.author.reference.sources import Reference
from grader.author.search.matrix import members
from grader.author.search.pool import Pool
from grader.author.search.traits import largest_number
from grader.cases.case import Case
from grader.judge.exercise import Match


def notes_on(plan: Plan, cases: Sequence[Case], missed: int) -> Iterator[str]:
    """`missed` are the killable mutants that pass the cases."""
    pool, matrix = plan.pool, plan.matrix
    yield from plan.notes
    yield from _prompts(pool.reference)
    yield from _lenient_form(pool.oracle)
    yield from _undefined_behaviour(pool)
    yield from _library_rounding(pool)
    yield from _wide_answers([pool.answers[pick.given] for pick in plan.picks()])
    for index in members(matrix.everyone & ~matrix.killable):
        if matrix.mutants[index].is_declared:
            yield (
                f"No fair input exposes {matrix.mutants[index].description}. If it errs only at "
                "ties or by float noise, state the rule with 'rounding:' or 'exact: true'."
            )
    if count := missed.bit_count():
        yield f"{count} wrong programs still pass. Raise 'cases:'; `grader audit` lists them."
    size = sum(case.variation in ("", cases[-1].variation) for case in cases)
    if size > plan.budget:
        yield f"The examples, edges and learned inputs need {size} cases, not {plan.budget}."
    yield from _untested_size(pool.largest, cases)
    if unfit := [case for case in cases if why_unfit_for_terminal(case.input)]:
        more = f" and {len(unfit) - 1} more" if unfit[1:] else ""
        reason = why_unfit_for_terminal(unfit[0].input)
        yield f"Stock VPL cannot run the case {unfit[0].name!r}{more}: {reason}."


def _prompts(reference: Reference) -> Iterator[str]:
    spec, prompts = reference.spec, dict.fromkeys(reference.optional_prompts)
    is_decided = spec.match is Match.ENDING or "prompts" in spec.model_fields_set
    if prompts and not is_decided:
        yield (
            f"The reference prompts with {', '.join(prompts)}. Programs pass with the same "
            "prompts or with none. Write 'prompts: required' if the statement demands them, "
            "or 'match: ending' if students may word their own."
        )


def _lenient_form(oracle: Oracle) -> Iterator[str]:
    if oracle.form.words or oracle.form.numbers:
        compared = "last words, in any case and punctuation" if oracle.form.words else "numbers"
        yield (
            f"The earlier suite compared only an output's {compared}, so this one does too. "
            "Write 'match: lines' to compare all of it, or 'match: numbers' to allow any spacing."
        )


def _undefined_behaviour(pool: Pool) -> Iterator[str]:
    found = {
        given: why for given, why in pool.objected.items() if why.label == pool.reference.label
    }
    if found:
        given = min(found, key=lambda each: len(each.text))
        yield (
            f"{found[given].reason}, on this input:\n{quoted(given.stdin)}\n"
            "Such inputs are left out. Mend it, or rule them out under 'input:'."
        )


def _library_rounding(pool: Pool) -> Iterator[str]:
    if names := sorted(
        {name for answer in pool.answers.values() for name in answer.seen.libraries}
    ):
        yield (
            f"The reference leans on the rounding of {', '.join(names)}, so the suite cannot vouch "
            "for the last digit. It accepts that rounding and the exact one. Write 'exact: true' "
            "if students must use the library, or 'match: numbers' and 'tolerance: 1'."
        )


def _wide_answers(answers: Sequence[Answer]) -> Iterator[str]:
    largest = max(largest_number(answer.printed) for answer in answers)
    if largest >= 2**31:
        bits = 64 if largest >= 2**63 else 32
        yield (
            f"Some answers need more than {bits} bits, so a program in C, C++ or Java with "
            f"{bits}-bit integers fails. If the statement promises that they fit, write "
            f"'answers: all(abs(x) < 2^{bits - 1} for x in answer.numbers)'."
        )


def _untested_size(largest: str, cases: Sequence[Case]) -> Iterator[str]:
    if reason := why_unfit_for_terminal(largest):
        tested, allowed = max(len(case.input.split()) for case in cases), len(largest.split())
        if 2 * tested < allowed:
            yield (
                f"The largest case has {tested:,} values, not {allowed:,}, since {reason}; slow "
                "programs may pass. Put one value on each line; or, if you do not grade with "
                "stock VPL, add an edge that asks for the largest input."
            )
