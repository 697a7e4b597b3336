"""What is asked of a schemata's server, and what it replies. Numbers are native 32-bit integers.

The request is the file `grader_request`:

    the fields of `Bounds`, and the number of inputs
    the changes that are on in every run: their number, then a slot and a choice for each
    the changes to try, one at a time, in the same form
    for each input, its number of arguments and its size
    each input: its arguments, each ended by a zero byte, then its standard input

The reply, on standard output, is made of records: two numbers, a length, and that much output. The
length is -1 where the run crashed or ran out of steps.

    for each input, the record (0, steps) of the run with no change to try, and a byte for each slot
    that says whether the run reached it
    then a record (change, input) for each run whose output differs from that one
"""

import struct
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from grader.cases.case import Input
from grader.cases.text import encode

REQUEST_FILE = "grader_request"
_LARGEST = 2**31 - 1
_RECORD = struct.Struct("3i")

Switch = tuple[int, int]  # A slot, and which of its alternatives is on, from 1.


class Bounds(NamedTuple):
    """A step is one statement or condition that is run."""

    most: int = _LARGEST  # Differences, after which a change is tried no further.
    work: int = _LARGEST  # What the inputs that one change is tried on may cost.
    run_cost: int = 0  # An input costs this, half its length, and the steps of its plain run.
    least_steps: int = 5000  # A change gets these, and eight times those of the plain run.
    most_steps: int = 20_000_000


class PlainRun(NamedTuple):
    printed: bytes | None
    steps: int
    reached: bytes  # By slot.


class Reply(NamedTuple):
    plain: list[PlainRun]  # By input.
    differences: list[list[tuple[int, bytes | None]]]  # By change: inputs, and what it printed.


def request_for(
    bounds: Bounds, fixed: Sequence[Switch], tried: Sequence[Switch], inputs: Sequence[Input]
) -> bytes:
    texts = [encode("\0".join([*each.arguments, each.stdin])) for each in inputs]
    numbers = [
        *(min(bound, _LARGEST) for bound in bounds),
        len(inputs),
        *(len(fixed), *chain(*fixed)),
        *(len(tried), *chain(*tried)),
        *chain(*zip((len(each.arguments) for each in inputs), map(len, texts), strict=True)),
    ]
    return struct.pack(f"{len(numbers)}i", *numbers) + b"".join(texts)


def read_reply(data: bytes, *, inputs: int, changes: int, slots: int) -> Reply | None:
    """None if it is not a reply: the program shares its process with the server."""
    reply, offset = Reply([], [[] for _ in range(changes)]), 0
    while offset + _RECORD.size <= len(data):
        first, second, length = _RECORD.unpack_from(data, offset)
        start = offset + _RECORD.size
        offset = start + max(length, 0)
        printed = None if length < 0 else data[start:offset]
        if len(reply.plain) < inputs:
            reply.plain.append(PlainRun(printed, second, data[offset : offset + slots + 1]))
            offset += slots + 1
        elif 0 <= first < changes and 0 <= second < inputs:
            reply.differences[first].append((second, printed))
        else:
            return None
    return reply if offset == len(data) and len(reply.plain) == inputs else None
