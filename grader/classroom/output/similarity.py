"""Programs that are suspiciously alike. This is evidence for a person, and changes no grade.

An index from each fingerprint to the programs that have it finds the pairs. What many programs
share is an idiom and is left out, so each program meets few others, however large the class.
"""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, product
from typing import NamedTuple

from grader.classroom.output.fingerprints import fingerprints
from grader.languages.known import LANGUAGES
from grader.languages.text import text_with_lf
from grader.run.program import Program

LEAST_SHARE = 0.6
LEAST_FINGERPRINTS = 12
# A fingerprint is an idiom once it is in more than a fifth of the programs, within these bounds.
IDIOM_BOUNDS = (4, 30)


class Pair(NamedTuple):
    """Each side is one student, or several whose programs have the same fingerprints."""

    left: tuple[str, ...]
    right: tuple[str, ...]
    share: float  # Of the two programs' uncommon fingerprints.
    shared: "array[int]"


def similar_pairs(programs: Iterable[tuple[str, Program]], given: Sequence[str] = ()) -> list[Pair]:
    """The most alike first. `programs` come with their students; `given` is starter code."""
    owners = _by_own_fingerprints(programs, given)
    groups = [tuple(students) for students in owners.values()]
    most = min(max(sum(map(len, groups)) // 5, IDIOM_BOUNDS[0]), IDIOM_BOUNDS[1])
    uncommon = _without_idioms([array("q", marks) for marks in owners], most)
    pairs = [
        Pair(students[:1], students[1:], 1.0, marks)
        for students, marks in zip(groups, uncommon, strict=True)
        if len(students) > 1 and len(marks) >= LEAST_FINGERPRINTS
    ]
    pairs += _overlapping(groups, uncommon)
    return sorted(pairs, key=lambda pair: (-pair.share, -len(pair.shared), pair.left, pair.right))


class Ring(NamedTuple):
    """Students whose programs are linked by pairs."""

    students: list[str]
    pairs: list[Pair]  # The most alike first.


def rings_of(pairs: Sequence[Pair]) -> list[Ring]:
    """In the order of their first pairs."""
    leaders: dict[str, str] = {}

    def leader(student: str) -> str:
        while (above := leaders.setdefault(student, student)) != student:
            leaders[student] = student = leaders[above]
        return student

    for pair in pairs:
        for student in (*pair.left, *pair.right):
            leaders[leader(student)] = leader(pair.left[0])
    rings: dict[str, Ring] = {}
    for pair in pairs:
        rings.setdefault(leader(pair.left[0]), Ring([], [])).pairs.append(pair)
    for student in sorted(leaders):
        rings[leader(student)].students.append(student)
    return list(rings.values())


def shared_lines(program: Program, pair: Pair) -> set[int]:
    shared = set(pair.shared)
    return {line for mark, _, line in _fingerprints_of(program) if mark in shared}


def source_text(program: Program) -> str:
    return text_with_lf(program.source)


def _fingerprints_of(program: Program) -> Iterator[tuple[int, int, int]]:
    return fingerprints(source_text(program), program.language)


def _by_own_fingerprints(
    programs: Iterable[tuple[str, Program]], given: Sequence[str]
) -> dict[bytes, list[str]]:
    """Statements that were given, or that most of the class has, are nobody's own."""
    prints = []
    counts: Counter[int] = Counter()
    for student, program in programs:
        found = {(mark, shape) for mark, shape, _ in _fingerprints_of(program)}
        marks, shapes = (array("q", [pair[part] for pair in found]) for part in (0, 1))
        prints.append((student, marks, shapes))
        counts.update(set(shapes))
    most = max(len(prints) // 2, IDIOM_BOUNDS[0])
    ignored = {shape for shape, count in counts.items() if count > most}
    for text, language in product(given, LANGUAGES):
        ignored.update(shape for _, shape, _ in fingerprints(text, language))
    owners = defaultdict(list)
    for student, marks, shapes in prints:
        own = {mark for mark, shape in zip(marks, shapes, strict=True) if shape not in ignored}
        owners[array("q", sorted(own)).tobytes()].append(student)
    return owners


def _without_idioms(programs: list["array[int]"], most: int) -> list["array[int]"]:
    counts = Counter(chain.from_iterable(programs))
    return [array("q", [mark for mark in marks if counts[mark] <= most]) for marks in programs]


def _overlapping(groups: list[tuple[str, ...]], programs: list["array[int]"]) -> Iterator[Pair]:
    holders: dict[int, tuple[int, ...]] = {}
    for position, marks in enumerate(programs):
        met = Counter(chain.from_iterable([holders.get(mark, ()) for mark in marks]))
        for other, count in met.items():
            share = 2 * count / (len(marks) + len(programs[other]))
            if count >= LEAST_FINGERPRINTS and share >= LEAST_SHARE:
                shared = array("q", set(marks).intersection(programs[other]))
                yield Pair(groups[other], groups[position], share, shared)
        for mark in marks:
            holders[mark] = (*holders.get(mark, ()), position)
