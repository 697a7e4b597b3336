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
FAMILY_SHARE = 0.9
GIVEN_SHARE = 0.75
# Finding families compares every pair. In a larger class a ring of 30 is found without it.
_LARGEST_CLASS_WITH_FAMILIES = 5 * IDIOM_BOUNDS[1]


class _Print(NamedTuple):
    """The fingerprints of one program, or of several that have the same."""

    students: list[str]
    marks: "array[int]"
    shapes: "array[int]"  # Of each mark's statement.

    def marks_unless(self, counts: Counter[int], most: float) -> set[int]:
        """Without those of the statements that more than `most` programs have."""
        pairs = zip(self.marks, self.shapes, strict=True)
        return {mark for mark, shape in pairs if counts[shape] <= most}


class Pair(NamedTuple):
    """Each side is one student, or several whose programs have the same fingerprints."""

    left: tuple[str, ...]
    right: tuple[str, ...]
    share: float  # Of the two programs' uncommon fingerprints.
    shared: "array[int]"


def similar_pairs(programs: Iterable[tuple[str, Program]], given: Sequence[str] = ()) -> list[Pair]:
    """The most alike first. `programs` come with their students; `given` is starter code."""
    prints = _distinct_prints(programs, given)
    count = sum(len(one.students) for one in prints)
    most = min(max(count // 5, IDIOM_BOUNDS[0]), IDIOM_BOUNDS[1])
    families = _families(prints, most)
    # Statements that most of the class has are nobody's own.
    shapes = _counts((one.shapes for one in prints), families)
    half = max(len(set(families)) // 2, IDIOM_BOUNDS[0])
    alike: dict[bytes, tuple[list[str], int]] = {}
    for one, family in zip(prints, families, strict=True):
        own = array("q", sorted(one.marks_unless(shapes, half))).tobytes()
        alike.setdefault(own, ([], family))[0].extend(one.students)
    groups = [tuple(students) for students, _ in alike.values()]
    owned = [array("q", own) for own in alike]
    marks = _counts(owned, [family for _, family in alike.values()])
    uncommon = [array("q", [mark for mark in own if marks[mark] <= most]) for own in owned]
    pairs = [
        Pair(students[:1], students[1:], 1.0, own)
        for students, own in zip(groups, uncommon, strict=True)
        if len(students) > 1 and len(own) >= LEAST_FINGERPRINTS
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


def _distinct_prints(programs: Iterable[tuple[str, Program]], given: Sequence[str]) -> list[_Print]:
    starter = {
        shape
        for text, language in product(given, LANGUAGES)
        for _, shape, _ in fingerprints(text, language)
    }
    prints: dict[bytes, _Print] = {}
    for student, program in programs:
        found = {(mark, shape) for mark, shape, _ in _fingerprints_of(program)}
        own = sorted(pair for pair in found if pair[1] not in starter)
        marks, shapes = (array("q", [pair[part] for pair in own]) for part in (0, 1))
        prints.setdefault(marks.tobytes(), _Print([], marks, shapes)).students.append(student)
    return list(prints.values())


def _families(prints: Sequence[_Print], most: int) -> list[int]:
    """For each, the first of its family: more than `most` programs that are nearly the same.

    Statements that nearly everyone has were given to them, and make no family.
    """
    families = list(range(len(prints)))
    if len(prints) > _LARGEST_CLASS_WITH_FAMILIES:
        return families
    shapes = _counts((one.shapes for one in prints), families)
    marks = [one.marks_unless(shapes, GIVEN_SHARE * len(prints)) for one in prints]
    for first, ours in enumerate(marks):
        if families[first] == first and len(ours) >= LEAST_FINGERPRINTS:
            near = [
                other
                for other, theirs in enumerate(marks[first:], first)
                if families[other] == other
                and 2 * len(ours & theirs) >= FAMILY_SHARE * (len(ours) + len(theirs))
            ]
            for other in near if len(near) > most else ():
                families[other] = first
    return families


def _counts(items: Iterable["array[int]"], families: Sequence[int]) -> Counter[int]:
    """In how many programs each item is. A family counts once, or a ring would hide itself."""
    together: defaultdict[int, array[int]] = defaultdict(lambda: array("q"))
    for own, family in zip(items, families, strict=True):
        together[family] += own
    return Counter(chain.from_iterable(map(set, together.values())))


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
