"""The search that back-references need. It visits no situation twice, and has a budget."""

from collections.abc import Iterator
from typing import NamedTuple

from grader.cases.matching.regex.anchors import EDGE, SIDE_OF_BYTE, holds, outside_match
from grader.cases.matching.regex.budget import Budget
from grader.cases.matching.regex.program import Fork, Instruction, Mark, Program
from grader.cases.matching.regex.syntax import Anchor, OneOf

_STEP_COST = 4
_MOST_REMEMBERED = 100_000  # Past this, the budget alone ends a loop.
_BYTES_PER_STEP = 1000
_UNSET = -1


class _Thread(NamedTuple):
    step: int
    position: int
    marks: tuple[int, ...]  # Start and end of each group, by its number.
    must_consume: bool = False  # It passed `$` before an LF that is no line's end unless consumed.


def search_with_references(program: Program, text: bytes, multiline: bool, budget: Budget) -> bool:
    search = _Search(program, text, multiline, budget)
    return any(search.matches_from(start) for start in range(len(text) + 1))


class _Search:
    def __init__(self, program: Program, text: bytes, multiline: bool, budget: Budget) -> None:
        self._instructions = program.instructions
        self._text = text
        self._sides = bytes([EDGE]) + text.translate(SIDE_OF_BYTE) + bytes([EDGE])
        self._multiline = multiline
        self._budget = budget
        self._no_marks = (_UNSET,) * 2 * (max(program.references) + 1)

    def matches_from(self, start: int) -> bool:
        stack = [_Thread(0, start, self._no_marks)]
        seen: set[_Thread] = set()
        while stack:
            thread = stack.pop()
            self._budget.spend(_STEP_COST)
            if thread.step == len(self._instructions):
                if not thread.must_consume:
                    return True
                continue
            instruction = self._instructions[thread.step]
            if isinstance(instruction, Fork):
                if thread in seen:
                    continue
                if len(seen) < _MOST_REMEMBERED:
                    seen.add(thread)
            stack += self._after(instruction, thread, start)
        return False

    def _after(self, instruction: Instruction, thread: _Thread, start: int) -> Iterator[_Thread]:
        step, position, marks, must_consume = thread
        if isinstance(instruction, OneOf):
            if position < len(self._text) and self._text[position] in instruction.members:
                yield _Thread(step + 1, position + 1, marks)
        elif isinstance(instruction, Fork):
            self._budget.spend(len(instruction.targets))
            for target in instruction.targets:
                yield _Thread(target, position, marks, must_consume)
        elif isinstance(instruction, Mark):
            slot = 2 * instruction.number
            span = (marks[slot], position) if instruction.closes else (position, _UNSET)
            yield _Thread(step + 1, position, marks[:slot] + span + marks[slot + 2 :], must_consume)
        elif isinstance(instruction, Anchor):
            yield from self._past_anchor(instruction.symbol, thread, start)
        else:
            yield from self._past_reference(instruction.number, thread)

    def _past_anchor(self, symbol: str, thread: _Thread, start: int) -> Iterator[_Thread]:
        before, after = self._sides[thread.position : thread.position + 2]
        if thread.position == start:
            before = outside_match(before, self._multiline)
        if holds(symbol, before, after):
            holds_at_end = holds(symbol, before, outside_match(after, self._multiline))
            must_consume = thread.must_consume or not holds_at_end
            yield _Thread(thread.step + 1, thread.position, thread.marks, must_consume)

    def _past_reference(self, number: int, thread: _Thread) -> Iterator[_Thread]:
        first, last = thread.marks[2 * number : 2 * number + 2]
        if last == _UNSET:
            return
        self._budget.spend((last - first) // _BYTES_PER_STEP)
        if self._text.startswith(self._text[first:last], thread.position):
            must_consume = thread.must_consume and first == last
            end = thread.position + last - first
            yield _Thread(thread.step + 1, end, thread.marks, must_consume)
