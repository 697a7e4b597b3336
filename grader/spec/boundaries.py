"""Inputs that cover a description's structure, which chance would seldom draw."""

import itertools
from collections.abc import Iterator, Sequence
from random import Random
from typing import TYPE_CHECKING

from grader.spec.base import ALL_HIGHEST, ALL_LOWEST, ODD_WORDS, SMALLEST
from grader.spec.expressions.expression import Constant
from grader.spec.grammar.habits import Shape
from grader.spec.grammar.lists import Many
from grader.spec.grammar.node import Piece
from grader.spec.grammar.values.numbers import Number
from grader.spec.grammar.values.value import HIGHEST, LOWEST, Value
from grader.spec.grammar.values.words import PLACEHOLDERS, Word
from grader.spec.shrink.edits import is_magnitude

if TYPE_CHECKING:
    from grader.spec.described import DescribedInputs

_SIZE = 4
_TRIES = 30
_LONGEST_LIST = 300  # Longer ones come from the large shapes.
_MOST_ORDERED = 4
_MOST_CONSTANTS = 30
_ODD_LINES, _FEWEST_ODD_WORDS = 52, 8
# Separators, quotes and escapes to careless readers, and a key that every JavaScript object has.
# `{}` is the value before the word, which the word then nearly equals.
_ODD_WORDS = ("{}.", "({})", "{},{}", *PLACEHOLDERS, *",;'\"\\%24", "toString")


def boundaries(
    inputs: "DescribedInputs", rng: Random, constants: Sequence[Constant]
) -> Iterator[tuple[str, str | None]]:
    """Each with its name. None where the description rules it out."""
    yield SMALLEST, inputs.with_magnitudes(inputs.draw(rng, 0, shape=Shape.FEWEST), 0, rng)
    yield ALL_HIGHEST, inputs.draw(rng, _SIZE - 1, shape=Shape.HIGHEST)
    yield ALL_LOWEST, inputs.draw(rng, _SIZE - 1, shape=Shape.LOWEST)
    for node in inputs.ranged_nodes:
        words = ("shortest", "longest") if isinstance(node, Word | Many) else ("lowest", "highest")
        for end, word in zip((LOWEST, HIGHEST), words, strict=True):
            yield f"{word} {node.name}", _with_value(inputs, node, end, rng)
    if any(type(node) is Word for node in inputs.ranged_nodes):
        yield ODD_WORDS, _odd_words(inputs, rng)
    numbers = [node for node in inputs.ranged_nodes if isinstance(node, Number)]
    pairs = [
        (node, c) for node in numbers for c in dict.fromkeys(constants) if not isinstance(c, str)
    ]
    for node, constant in rng.sample(pairs, min(len(pairs), _MOST_CONSTANTS)):
        yield f"{node.name} at {constant}", _with_value(inputs, node, constant, rng)
    yield from _orderings(inputs, rng)


def _with_value(
    inputs: "DescribedInputs", node: Value | Many, end: object, rng: Random
) -> str | None:
    for _ in range(_TRIES):
        editor = inputs.editor(inputs.sample(rng, size=_SIZE))
        if pieces := [piece for piece in editor.values + editor.lists if piece.node is node]:
            piece, wish = rng.choice(pieces), end
            if isinstance(node, Many):
                wish = [None] * (end is HIGHEST) * _LONGEST_LIST
            elif (
                isinstance(node, Number)
                and not is_magnitude(piece)
                and (end is HIGHEST or (isinstance(end, int) and end > _LONGEST_LIST))
            ):
                wish = _LONGEST_LIST
            if text := inputs.edited(editor, {piece: wish}, rng):
                return text
    return None


def _numbers(inputs: "DescribedInputs", text: str) -> list[Piece]:
    values = inputs.editor(text).values
    return [piece for piece in values if isinstance(piece.node, Number) and is_magnitude(piece)]


def _orderings(inputs: "DescribedInputs", rng: Random) -> Iterator[tuple[str, str | None]]:
    """Every order of a few numbers, ties included; and each of them alone other than zero."""
    texts = [inputs.draw(rng, size, shape=Shape.EVEN) for size in (3, 2, 1)]
    text = next((text for text in texts if 1 < len(_numbers(inputs, text)) <= _MOST_ORDERED), None)
    if text is None:
        return
    others = [inputs.sample(rng, size=_SIZE) for _ in range(8)]
    levels = sorted({piece.value for each in (*texts, *others) for piece in _numbers(inputs, each)})
    editor, pieces = inputs.editor(text), _numbers(inputs, text)
    for ranks in itertools.product(range(len(pieces)), repeat=len(pieces)):
        if len(set(ranks)) == max(ranks) + 1 <= len(levels):
            chosen = sorted(rng.sample(levels, max(ranks) + 1))
            edits = {piece: chosen[rank] for piece, rank in zip(pieces, ranks, strict=True)}
            yield f"the order {ranks}", inputs.edited(editor, edits, rng)
    for position, piece in enumerate(pieces, start=1):
        edits = dict.fromkeys(pieces, 0) | {piece: position + 1}
        yield f"value {position} alone", inputs.edited(editor, edits, rng)


def _odd_words(inputs: "DescribedInputs", rng: Random) -> str | None:
    """Many words that programs often take for something else, among ordinary ones."""
    texts = (inputs.draw(rng, size, shape=Shape.EVEN) for size in (_ODD_LINES, 2 * _ODD_LINES))
    for editor in map(inputs.editor, texts):
        waiting, edits = list(_ODD_WORDS), dict[Piece, str]()
        for before, piece in itertools.pairwise(editor.values):
            if waiting and type(piece.node) is Word:
                word = waiting.pop(0).replace("{}", str(before.value))
                edits |= {piece: word} if piece.node.allowed.issuperset(word) else {}
        if len(edits) >= _FEWEST_ODD_WORDS and not waiting:
            break
    return inputs.edited(editor, edits, rng) if len(edits) >= _FEWEST_ODD_WORDS else None
