"""How the text around a line's numbers differs from what is expected."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from grader.judge.diff import without_accents

# A digit inside a word, as in F1, belongs to the label.
VALUE = re.compile(r"(?<![\w.])([-+]?[0-9]+(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?)")
BLANK = "\0"  # Stands for a value.
WORD = re.compile(r"\w+")
LABEL = re.compile(f".*[:={BLANK}]")
ALIKE = 0.7
LONGEST_LABEL = 200

FOLDS: Mapping[str, Callable[[str], str]] = {
    "spacing": lambda text: "".join(text.split()),
    "letter_case": str.casefold,
    "accents": without_accents,
    "punctuation": lambda text: re.sub(rf"[^\w\s{BLANK}\u0300-\u036f]|_", "", text),
}


def wording_of(text: str) -> str:
    return VALUE.sub(BLANK, text)


def slips(expected: str, printed: str) -> list[str] | None:
    """The kinds of small slip that account for the whole difference; None if they do not."""
    if _folded(expected, FOLDS) != _folded(printed, FOLDS):
        return None
    for kind, fold in FOLDS.items():
        if fold(expected) == fold(printed):
            return [kind]
    others = {kind: [other for other in FOLDS if other != kind] for kind in FOLDS}
    needed = [
        kind for kind in FOLDS if _folded(expected, others[kind]) != _folded(printed, others[kind])
    ]
    # A mark that is dropped or added takes its space with it.
    return [kind for kind in needed if kind != "spacing" or "punctuation" not in needed]


def _folded(text: str, kinds: Iterable[str]) -> str:
    for kind in kinds:
        text = FOLDS[kind](text)
    return text


def other_words(
    expected: str, printed: str, *, usual: Counter[str], given: str, same_values: bool
) -> str | None:
    """Whether other words are a fault of the label, and which. They may be a wrong answer instead.

    `usual` counts the cases whose right output has each wording; `given` is the input.
    """
    if printed in usual or max(len(expected), len(printed)) > LONGEST_LABEL:
        return None
    wanted, got = _words(expected), _words(printed)
    lost, added = wanted - got, got - wanted
    label = LABEL.match(expected)
    is_fixed_text = usual[expected] > 1 or lost <= _words(label[0] if label else "")
    if not is_fixed_text or any(len(word) > 1 for word in (lost | added) & _words(given)):
        return None
    if not lost and not added:  # The same words, in another order.
        return "misspelt_label" if same_values and usual[expected] > 1 else None
    if lost and added:
        return "misspelt_label" if same_values or alike(expected, printed) else None
    if same_values or (wanted & got and usual[expected] > 1):
        return "extra_text" if added else "missing_text"
    return None


def _words(text: str) -> set[str]:
    return set(WORD.findall(without_accents(text).casefold()))


def alike(text: str, other: str) -> bool:
    from difflib import SequenceMatcher  # A program that passes never needs it.

    return SequenceMatcher(None, text.casefold(), other.casefold()).ratio() >= ALIKE
