"""The wrong programs that a suite should fail: the instructor's own, and those made here."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from importlib.util import decode_source
from random import Random

from grader.author.effort import BATCHED, effort_for
from grader.author.fairness.answer import Answer
from grader.author.fairness.oracle import Oracle
from grader.author.harness.rounding import (
    NOISE_SLIPS,
    PARTIAL_ERRORS,
    PARTIAL_SLIPS,
    SLIPS,
    TIE_SLIPS,
)
from grader.author.mutants.edit import Edit, Topic
from grader.author.mutants.python import python_edits
from grader.author.mutants.runner import Mutant, MutantRunner
from grader.author.mutants.runners import HarnessRunner, MixtureRunner, ProgramRunner
from grader.author.mutants.tokens import token_edits
from grader.author.reference.sources import Reference
from grader.run.driving.start import is_added_line
from grader.run.program import Program

_MOST_TURNS = 6
_DECIMALS = re.compile(r"\d\.(\d+) ?(%?)")


def declared(description: str) -> Mutant:
    return Mutant(Topic.KNOWN, description, is_declared=True)


def named_mistake(name: str) -> Mutant:
    return declared(f"the mistake {name!r}")


def mutant_runners(oracle: Oracle, answers: Sequence[Answer]) -> list[MutantRunner]:
    """`answers` show how many numbers the reference rounds, and how many lines it prints."""
    reference, harness = oracle.reference, oracle.observer.harness
    wrong = [(declared(path), program) for path, program in reference.wrong.items()]
    mistakes = [(named_mistake(name), program) for name, program in reference.mistakes.items()]
    mixtures = MixtureRunner(oracle, max(answer.printed.count("\n") + 1 for answer in answers))
    if server := oracle.observer.server:
        compiled = server.with_samples([answer.given for answer in answers])
        return [ProgramRunner(oracle, [*wrong, *mistakes]), compiled, mixtures]
    if harness is None:
        mutants = _mutants(reference, answers, effort_for(reference.program).mutants)
        return [ProgramRunner(oracle, [*wrong, *mistakes, *mutants]), mixtures]
    roundings = max(answer.seen.roundings for answer in answers)
    programs = [*mistakes, *_mutants(reference, answers, BATCHED.mutants)]
    jobs = [(mutant, {"source": decode_source(program.source)}) for mutant, program in programs]
    together = HarnessRunner(harness, [*jobs, *_slips(reference, roundings)], rounds=roundings > 0)
    return [ProgramRunner(oracle, wrong), together, mixtures]


def _slips(reference: Reference, roundings: int) -> Iterator[tuple[Mutant, Mapping[str, object]]]:
    """The reference with its rounding changed: everywhere, or at one turn."""
    tie_slips = TIE_SLIPS if reference.states_rounding else {}
    noise_slips = NOISE_SLIPS if reference.spec.exact else {}
    for slip in [*SLIPS, *tie_slips, *noise_slips] if roundings else ():
        yield Mutant(Topic.ROUNDING, slip), {"slip": slip, "turn": None}
        if roundings > 1 and slip in (*PARTIAL_SLIPS, *PARTIAL_ERRORS):
            for turn in dict.fromkeys([*range(min(roundings, _MOST_TURNS)), roundings - 1]):
                mutant = Mutant(
                    Topic.ROUNDING,
                    f"{slip}, in rounding {turn + 1}",
                    is_optional=slip in PARTIAL_ERRORS,
                )
                yield mutant, {"slip": slip, "turn": turn}


def printed_places(answers: Iterable[Answer]) -> list[int]:
    """The usual numbers of decimals in the output. A percentage has two more, as a fraction."""
    outputs = "\n".join(answer.printed[:1000] for answer in answers)
    counts = Counter(
        len(digits) + 2 * len(percent) for digits, percent in _DECIMALS.findall(outputs)
    )
    return sorted(places for places, _ in counts.most_common(2))


def _mutants(
    reference: Reference, answers: Sequence[Answer], most: int
) -> list[tuple[Mutant, Program]]:
    """Of the named readings too: a change that is harmless in one may be wrong in another."""
    places, texts = printed_places(answers), [answer.given.stdin[:5000] for answer in answers]
    characters = set("".join(texts))
    longest = max(max(len(answer.given.text), answer.seen.steps) for answer in answers)
    every: list[tuple[Mutant, Program]] = []
    names = ["", *(f"reading {name!r}, " for name in reference.spec.readings)]
    for name, program in zip(names, reference.readings.values(), strict=False):
        has_tree = reference.has_syntax_tree
        for edit in (
            python_edits(program.source, places, texts) if has_tree else token_edits(program)
        ):
            if is_added_line(program.source, edit.line):
                continue
            is_repeat = name and edit.topic in (Topic.TEXT, Topic.SIZE) and _is_about_input(edit)
            if is_repeat or _has_nothing_to_act_on(edit, characters, longest):
                continue
            changed = replace(program, files={**program.files, program.entry: edit.source})
            every.append((Mutant(edit.topic, name + edit.description, edit.line), changed))
    return [every[i] for i in sorted(Random(0).sample(range(len(every)), min(most, len(every))))]


def _is_about_input(edit: Edit) -> bool:
    return edit.before.endswith(("input()", "readline()", "split()", "input())"))


def _has_nothing_to_act_on(edit: Edit, characters: set[str], longest: int) -> bool:
    """Such a mutant is equivalent, and would be run on every input to find that out."""
    if edit.topic is Topic.TEXT and _is_about_input(edit):
        is_parsed = f"int(({edit.after}))".encode() in edit.source
        return is_parsed or characters <= set("0123456789.- \n")
    if edit.topic is Topic.SIGNS and edit.after.startswith(("abs(int(", "abs(float(")):
        return "-" not in characters and "input()" in edit.before
    return edit.topic is Topic.SIZE and edit.after.startswith("list(") and longest < 100
