"""From a tree to a list of instructions, in the manner of Thompson's construction."""

from typing import NamedTuple

from grader.cases.matching.regex.budget import PatternError
from grader.cases.matching.regex.syntax import (
    Anchor,
    Choice,
    Group,
    Node,
    OneOf,
    Reference,
    Repeat,
    Series,
)

MOST_INSTRUCTIONS = 200_000


class Fork(NamedTuple):
    targets: list[int]


class Mark(NamedTuple):
    """Where a group that is referred to starts or ends."""

    number: int
    closes: bool


# All but a fork go on to the next instruction. To step past the last one is to match.
Instruction = OneOf | Anchor | Reference | Fork | Mark


class Program(NamedTuple):
    instructions: list[Instruction]
    references: set[int]


def assemble(tree: Node, text_length: int) -> Program:
    assembler = _Assembler(_references(tree), text_length)
    assembler.add(tree)
    return Program(assembler.instructions, assembler.references)


def _children(node: Node) -> tuple[Node, ...]:
    if isinstance(node, Series | Choice):
        return node.parts
    return (node.body,) if isinstance(node, Group | Repeat) else ()


def _references(node: Node) -> set[int]:
    if isinstance(node, Reference):
        return {node.number}
    return set().union(*map(_references, _children(node)))


def shortest_match(node: Node) -> int:
    lengths = map(shortest_match, _children(node))
    if isinstance(node, Choice):
        return min(lengths)
    if isinstance(node, Repeat):
        return node.least * sum(lengths)
    return 1 if isinstance(node, OneOf) else sum(lengths)


def required_bytes(node: Node) -> frozenset[int]:
    """Bytes that every match holds."""
    if isinstance(node, OneOf):
        return node.members if len(node.members) == 1 else frozenset()
    if isinstance(node, Repeat) and node.least == 0:
        return frozenset()
    parts = map(required_bytes, _children(node))
    return frozenset.intersection(*parts) if isinstance(node, Choice) else frozenset().union(*parts)


class _Assembler:
    def __init__(self, references: set[int], text_length: int) -> None:
        self.instructions: list[Instruction] = []
        self.references = references
        self._text_length = text_length
        self._nodes = 0

    def add(self, node: Node) -> None:
        self._nodes += 1
        if self._nodes > MOST_INSTRUCTIONS:
            raise PatternError("is too large once its repetitions are spelt out. Lower the counts.")
        if isinstance(node, Series):
            for part in node.parts:
                self.add(part)
        elif isinstance(node, Choice):
            self._add_choice(node)
        elif isinstance(node, Repeat):
            self._add_repeat(node)
        elif isinstance(node, Group):
            self._add_group(node)
        else:
            self.instructions.append(node)

    def _fork(self, *, or_next: bool) -> Fork:
        fork = Fork([len(self.instructions) + 1] if or_next else [])
        self.instructions.append(fork)
        return fork

    def _lead_here(self, *forks: Fork) -> None:
        for fork in forks:
            fork.targets.append(len(self.instructions))

    def _add_group(self, group: Group) -> None:
        if group.number in self.references:
            self.instructions.append(Mark(group.number, closes=False))
        self.add(group.body)
        if group.number in self.references:
            self.instructions.append(Mark(group.number, closes=True))

    def _add_choice(self, choice: Choice) -> None:
        entry, exits = self._fork(or_next=False), []
        for part in choice.parts:
            self._lead_here(entry)
            self.add(part)
            exits.append(self._fork(or_next=False))
        self._lead_here(*exits)

    def _add_repeat(self, repeat: Repeat) -> None:
        # A bound that the text is too short to reach is no bound, and a loop is smaller.
        loops = repeat.most is None or repeat.most > max(self._text_length, repeat.least + 1)
        start = len(self.instructions)
        for _ in range(repeat.least):
            start = len(self.instructions)
            self.add(repeat.body)
        # A loop goes back over the last copy, so it needs one.
        copies = max(repeat.least, 1) if loops else repeat.most or 0
        skips = []
        for _ in range(copies - repeat.least):
            skips.append(self._fork(or_next=True))
            self.add(repeat.body)
        if loops:
            self._fork(or_next=True).targets.append(start)
        self._lead_here(*skips)
