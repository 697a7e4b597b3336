"""Runs every path through a program at once, so that no byte is read twice.

A set of instructions is an integer with one bit for each. The move from one set to the next is
worked out once and then remembered, which builds a deterministic automaton as far as it is used.
"""

from grader.cases.matching.regex.anchors import EDGE, SIDE_OF_BYTE, holds, outside_match
from grader.cases.matching.regex.budget import Budget
from grader.cases.matching.regex.program import Fork, Program
from grader.cases.matching.regex.syntax import Anchor, OneOf, Reference

_CACHE_BITS = 1 << 26
_BITS_OF_AN_ENTRY = 4000  # What Python spends on a cached state, besides its set.
_BITS_PER_STEP = 4000  # Longer integers cost more than one step of the budget.


class _State:
    __slots__ = ("before", "moves", "threads")

    def __init__(self, threads: int, before: int) -> None:
        self.threads = threads
        self.before = before
        self.moves: dict[int, _State] = {}


class Automaton:
    """A back-reference is taken to match any text, so with one the answer may be a false yes."""

    def __init__(self, program: Program, multiline: bool, budget: Budget) -> None:
        self._instructions = program.instructions
        self._multiline = multiline
        self._budget = budget
        size = len(self._instructions)
        self._matched = 1 << size
        self._step_cost = 1 + size // _BITS_PER_STEP
        self._cache_size = _CACHE_BITS // (size + _BITS_OF_AN_ENTRY)
        self._waiting = self._bits([isinstance(step, OneOf) for step in self._instructions])
        self._waiting |= self._matched
        self._references = self._bits([isinstance(step, Reference) for step in self._instructions])
        self._accepting: dict[int, int] = {}
        self._reached: dict[tuple[int, int, int], int] = {}
        self._states: dict[tuple[int, int], _State] = {}

    def search(self, text: bytes) -> bool:
        state = _State(0, EDGE)
        for byte in text:
            following = state.moves.get(byte) or self._move(state, byte)
            if following is None:
                return True
            state = following
        return bool(self._spread(state, EDGE) & self._matched)

    def _move(self, state: _State, byte: int) -> _State | None:
        """The state after `byte`, or None if a match ends before it."""
        side = SIDE_OF_BYTE[byte]
        live = self._spread(state, side)
        if live & self._matched and (
            self._spread(state, outside_match(side, self._multiline)) & self._matched
        ):
            return None
        threads = (live & self._accepts(byte)) << 1 | live & self._references
        if len(self._states) > self._cache_size:
            for old in self._states.values():
                old.moves.clear()
            self._states.clear()
        state.moves[byte] = self._states.setdefault((threads, side), _State(threads, side))
        return state.moves[byte]

    def _spread(self, state: _State, after: int) -> int:
        """All that the threads, and a new one from the start, reach without consuming a byte."""
        live = state.threads & self._waiting
        pending = state.threads ^ live
        steps = 4
        while pending:
            live |= self._reach((pending & -pending).bit_length() - 1, state.before, after)
            pending &= ~live
            steps += 1
        self._budget.spend(steps * self._step_cost)
        return live | self._reach(0, outside_match(state.before, self._multiline), after)

    def _reach(self, start: int, before: int, after: int) -> int:
        key = (start, before, after)
        if key not in self._reached:
            if len(self._reached) > self._cache_size:
                self._reached.clear()
            reached, stack = 0, [start]
            while stack:
                self._budget.spend(self._step_cost)
                index = stack.pop()
                if not reached >> index & 1:
                    reached |= 1 << index
                    stack += self._successors(index, before, after)
            self._reached[key] = reached
        return self._reached[key]

    def _successors(self, index: int, before: int, after: int) -> list[int]:
        if index == len(self._instructions):
            return []
        step = self._instructions[index]
        if isinstance(step, Fork):
            return step.targets
        if isinstance(step, Anchor):
            return [index + 1] if holds(step.symbol, before, after) else []
        return [] if isinstance(step, OneOf) else [index + 1]

    def _accepts(self, byte: int) -> int:
        if byte not in self._accepting:
            self._budget.spend(len(self._instructions) // 4)
            self._accepting[byte] = self._bits(
                [isinstance(step, OneOf) and byte in step.members for step in self._instructions]
            )
        return self._accepting[byte]

    @staticmethod
    def _bits(flags: list[bool]) -> int:
        """The integer whose bit `n` is `flags[n]`."""
        digits = bytes(reversed(flags)).translate(bytes.maketrans(b"\0\1", b"01"))
        return int(b"0" + digits, 2)
