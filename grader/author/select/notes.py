"""What the instructor should see to in a suite that was written."""

from collections.abc import Iterator, Sequence

from grader.author.fairness.oracle import why_unfit_for_terminal
from grader.author.plan import Plan
from grader.author.reference.sources import Sources
from grader.author.search.search import members
from grader.cases.case import Case
from grader.judge.exercise import Match


def notes_on(plan: Plan, cases: Sequence[Case], missed: int) -> Iterator[str]:
    """`missed` are the exposed suspects that pass the cases."""
    search = plan.search
    yield from plan.notes
    yield from _prompts(search.pool.oracle.sources)
    for index in members(search.everyone & ~search.exposed):
        if search.suspects[index].is_declared:
            yield (
                f"No fair input exposes {search.suspects[index].description}. If it errs only at "
                "ties or by float noise, state the rule with 'rounding:' or 'exact: true'."
            )
    if count := missed.bit_count():
        yield f"{count} wrong programs still pass. Raise 'cases:'; `grader audit` lists them."
    size = sum(case.variation in ("", cases[-1].variation) for case in cases)
    if size > plan.budget:
        yield f"The examples, edges and learned inputs need {size} cases, not {plan.budget}."
    yield from _untested_size(search.pool.largest, cases)
    for case in cases:
        if reason := why_unfit_for_terminal(case.input):
            yield f"Stock VPL cannot run the case {case.name!r}: {reason}."


def _prompts(sources: Sources) -> Iterator[str]:
    spec, prompts = sources.spec, dict.fromkeys(sources.optional_prompts)
    is_decided = spec.match is Match.ENDING or "prompts" in spec.model_fields_set
    if prompts and not is_decided:
        yield (
            f"The reference prompts with {', '.join(prompts)}. Programs pass with the same "
            "prompts or with none. Write 'prompts: required' if the statement demands them, "
            "or 'match: ending' if students may word their own."
        )


def _untested_size(largest: str, cases: Sequence[Case]) -> Iterator[str]:
    tested, allowed = max(len(case.input.split()) for case in cases), len(largest.split())
    if 2 * tested < allowed and (reason := why_unfit_for_terminal(largest)):
        yield (
            f"The largest case has {tested:,} values, not {allowed:,}, since {reason}; slow "
            "programs may pass. Put one value on each line; or, if you do not grade with stock "
            "VPL, add an edge that asks for the largest input."
        )
