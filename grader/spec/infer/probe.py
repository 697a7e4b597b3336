"""Experiments on a reference: whether it reads what a description gives, and when it fails."""

import random
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from grader.errors import GraderError
from grader.spec.base import Inputs
from grader.spec.infer.variables import Reading

SAMPLE_SIZES = (1, 2, 3, 5, 8, 30)
ENDLESS = "it does not end"
_NEGATIVE = re.compile(r"-\s*\.?\d")
_NOT_FINITE = re.compile(r"\b(?:nan|inf)\b")


@dataclass(frozen=True)
class Reference:
    """A solution, as inference uses it."""

    reading: Reading
    answers: Callable[[Sequence[str]], list[str | None]]  # None where it crashes.
    faults: Callable[[Sequence[str]], list[str]]  # Slower: any sign that an input is invalid.
    rejected: Callable[[Sequence[str]], list[str]]  # Those that the old tool's validator refuses.


def samples_of(inputs: Inputs, count: int, seed: int = 0) -> list[str]:
    """Distinct inputs of several sizes; none if the description cannot be drawn from."""
    rng = random.Random(seed)
    sizes = (SAMPLE_SIZES[at % len(SAMPLE_SIZES)] for at in range(count))
    try:
        return list(dict.fromkeys(inputs.sample(rng, size=size) for size in sizes))
    except GraderError:
        return []


def share_too_short(reference: Reference, texts: Sequence[str]) -> float:
    """The share of the inputs whose answer changes with more text after them, which was read."""
    answers = reference.answers(texts)
    longer = [text + "1 1 2\n" * 4 + text for text in texts]
    changes = zip(longer, answers, reference.answers(longer), strict=True)
    changed = [text for text, before, after in changes if after not in (None, before)]
    # Stray memory changes answers too.
    return reference.faults(changed).count("") / max(len(texts), 1)


def share_too_long(reference: Reference, texts: Sequence[str]) -> float:
    """The share of the inputs whose last line goes unread: no change to it alters the answer."""
    unread = {
        text: answer
        for text, answer in zip(texts, reference.answers(texts), strict=True)
        if answer is not None and "\n" in text.strip()
    }
    for last in ("", "x\n", "0 0 0\n", "1 1 1\n", "98764 98764 98764\n", "-98765 -98765\n"):
        changed = [text.rstrip().rpartition("\n")[0] + "\n" + last for text in unread]
        pairs = zip(unread.items(), reference.answers(changed), strict=True)
        unread = {text: before for (text, before), after in pairs if after == before}
    return len(unread) / max(len(texts), 1)


def breaks_habit(answer: str, expected: Sequence[str]) -> str:
    """What marks an answer as one to an invalid input, given the old cases' answers."""
    if not answer.strip() and all(map(str.strip, expected)):
        return "it prints nothing"
    if _NOT_FINITE.search(answer) and not any(map(_NOT_FINITE.search, expected)):
        return "it prints no finite number"
    return ""


def answer_condition(given: Sequence[str], expected: Sequence[str], reading: Reading) -> str:
    """The exercise file's `answers`: what held of every old answer, and programs may rely on.

    A negative answer, where nothing else is negative, is the sign of an input that breaks a rule.
    """
    conditions = []
    digits = [len(number) for text in expected for number in re.findall(r"(?<![.\d])\d+", text)]
    if digits and max(digits) < 19:
        is_signed = reading.may_print_negative or any(map(_NEGATIVE.search, (*given, *expected)))
        size, bits = "abs(x)" if is_signed else "0 <= x", 31 if max(digits) < 10 else 63
        conditions.append(f"all({size} < 2^{bits} for x in answer.numbers)")
    if any(re.search(r"\d\.\d", text) for text in expected):
        conditions += [
            f'"{word}" not in answer.text'
            for word in ("nan", "inf")
            if not any(word in text for text in expected)
        ]
    return " and ".join(conditions)
