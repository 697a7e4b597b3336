"""Writing a program with all its alternatives in it, each on lines of its own."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from grader.author.mutants.schemata.dialects import Dialect
from grader.author.mutants.schemata.hosting import Host, Patch
from grader.author.mutants.schemata.protocol import Switch
from grader.author.mutants.schemata.slots import VISITS, Role, Slot
from grader.run.program import Program

_Piece = tuple[str, Switch | None]  # Code, and its owner. The choice 0 is the slot as a whole.


class Woven(NamedTuple):
    program: Program
    owners: dict[int, Switch]  # By line, from 1.


def weave(
    source: bytes, slots: Sequence[Slot], host: Host, dialect: Dialect, dropped: Collection[Switch]
) -> Woven:
    edits: list[tuple[int, int, list[_Piece]]] = [
        (patch.start, patch.end, [(patch.text, None)]) for patch in host.patches
    ]
    for number, slot in enumerate(slots):
        if (number, 0) not in dropped:
            original = source[slot.start : slot.end].decode(errors="replace")
            pieces = _choice(number, slot, original, dialect, dropped)
            edits.append((slot.start, slot.end, list(pieces)))
    pieces_in_order: list[_Piece] = []
    done = 0
    for start, end, new in sorted(edits, key=lambda edit: edit[:2]):
        pieces_in_order += [(source[done:start].decode(errors="replace"), None), *new]
        done = max(done, end)
    pieces_in_order.append((source[done:].decode(errors="replace"), None))
    owners, line = {}, 1
    for code, owner in pieces_in_order:
        first, line = line, line + code.count("\n")
        if owner:
            owners.update(dict.fromkeys(range(first + 1, line + 1), owner))
    code = host.rewrite("".join(code for code, _ in pieces_in_order))
    files = {**host.program.files, host.program.entry: code.encode()}
    return Woven(replace(host.program, files=files), owners)


def braced(host: Host, braces: Sequence[tuple[int, str]]) -> Host:
    return host._replace(patches=[*(Patch(at, at, brace) for at, brace in braces), *host.patches])


def _choice(
    number: int, slot: Slot, original: str, dialect: Dialect, dropped: Collection[Switch]
) -> Iterator[_Piece]:
    """The original comes first, so that a slot which is not changed costs one test."""
    hooks, whole = dialect.hooks, (number, 0)
    on = f"{hooks}on({number})"
    kept = [
        (choice, each.code.replace(VISITS, f"{hooks}visits({number})"))
        for choice, each in enumerate(slot.alternatives, 1)
        if (number, choice) not in dropped
    ]
    if slot.role is Role.STATEMENT:
        opening, closing, first, later, last = (
            "{",
            "}",
            "if (!{}) {}",
            "else if ({}) {}",
            "else {1}",
        )
        form = "{{ {} }}"
    else:
        opening, closing, first, later, last = "(", ")", "!{} ? {}", ": {} ? {}", ": {1}"
        form = f"({slot.cast})({{}})" if slot.cast else "({})"
        if slot.role is Role.CONDITION:
            form = "!!({})"
        elif slot.role is Role.EFFECT and dialect.has_booleans:
            opening = f"{hooks}use("
        elif slot.role is Role.EFFECT:
            form = "(({}), 0)"
    yield opening, None
    yield "\n" + first.format(on, form.format(original)), whole
    for choice, code in kept or [(0, original)]:
        branch = last if not kept or choice == kept[-1][0] else later
        test = f"{hooks}is({number}, {choice})"
        yield "\n" + branch.format(test, form.format(code)), (number, choice)
    yield "\n" + closing, None
