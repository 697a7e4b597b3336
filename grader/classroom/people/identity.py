"""When two records are of one person.

They are when they share a key: a user id, participant number, username, ID number, email or plain
folder's name. A name links them only if it is equal, fits nobody else on either side, and no key
disagrees. What is left is never guessed; `resemblances` says whom to ask about.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from grader.classroom.people.student import Student, name_key
from grader.submission.naming import words

_SUREST_FIRST = ("userid", "participant", "username", "idnumber", "email", "team")


def _plain(kind: str, value: str) -> str:
    """A spreadsheet drops a number's leading zeros, and Moodle ignores letter case."""
    return value.lstrip("0") if kind == "idnumber" else value.casefold()


def _as_login(account: str) -> str:
    return re.sub(r"[?.,:*\\<>|/]", "_", account.casefold())


def _own_name(folder: str) -> str:
    """Without the section around it."""
    return folder.rpartition("/")[2]


def keys_of(student: Student) -> list[str]:
    """Each as `kind:value`, the surest first."""
    values = ((kind, _plain(kind, getattr(student, kind))) for kind in _SUREST_FIRST)
    keys = [f"{kind}:{value}" for kind, value in values if value.strip("-")]
    if login := student.login or student.username:
        keys.append(f"login:{_as_login(login)}")
    if student.folder:
        keys.append(f"folder:{student.folder}")
    return keys + [key for key in student.former_keys if key not in keys]


def differ(one: Student, other: Student) -> bool:
    """Whether a key disagrees."""
    pairs = [
        (_plain(kind, getattr(one, kind)), _plain(kind, getattr(other, kind)))
        for kind in ("userid", "email", "idnumber", "team")
    ]
    pairs.append((_as_login(one.username or one.login), _as_login(other.username or other.login)))
    if other.folder != _own_name(one.folder) and one.folder != _own_name(other.folder):
        pairs.append((one.folder, other.folder))
    if one.assignment == other.assignment:
        pairs.append((one.participant, other.participant))
    return bool(one.team) != bool(other.team) or any(a and b and a != b for a, b in pairs)


def link(records: Sequence[Student], known: Mapping[int, Student]) -> list[list[int]]:
    """For each record of one roster or download, the known people that it is of, the surest first.

    There are several where the record shows them to be one person. No two records get the same.
    """
    found: list[list[int]] = [[] for _ in records]
    taken: set[int] = set()
    for position, person in _by_keys(records, known):
        theirs = [known[other] for other in found[position]]
        if person not in taken and not any(differ(known[person], other) for other in theirs):
            found[position].append(person)
            taken.add(person)
    for clues in (_accounts, _names, _mailboxes):
        # One that a key has placed may name an account, which is another's folder.
        mine = {at: one for at, one in enumerate(records) if not found[at] or clues is _accounts}
        free = {person: known[person] for person in known if person not in taken}
        pairs = _unique_pairs(mine, free, clues)
        # Without a roster, names link two downloads only if they show them to be of one class.
        is_one_class = 2 * (sum(map(bool, found)) + len(pairs)) > len(records)
        for position, person in pairs:
            theirs = [known[other] for other in found[position]]
            is_vouched = clues is not _names or mine[position].listed or free[person].listed
            if (is_vouched or is_one_class) and not any(differ(free[person], x) for x in theirs):
                found[position].append(person)
                taken.add(person)
    return found


def _by_keys(records: Sequence[Student], known: Mapping[int, Student]) -> Iterator[tuple[int, int]]:
    """Pairs of a record and a person, by the surest key first. A key that two have is no key."""
    holders = defaultdict(list)
    for person, student in known.items():
        for key in keys_of(student):
            holders[key].append(person)
    keyed = [(key, position) for position, one in enumerate(records) for key in keys_of(one)]
    uses = Counter(key for key, _ in keyed)
    ranks = {kind: rank for rank, kind in enumerate((*_SUREST_FIRST, "login", "folder", "label"))}
    for key, position in sorted(keyed, key=lambda pair: ranks[pair[0].partition(":")[0]]):
        if uses[key] == 1 and len(holders[key]) == 1:
            record, [person] = records[position], holders[key]
            if not _overruled(key, record, known[person]):
                yield position, person


def _overruled(key: str, record: Student, known: Student) -> bool:
    """An email may change, but never a user id. A folder may have been put to the wrong name."""
    if key.startswith(("folder:", "login:")):
        return differ(replace(record, folder=""), known)
    if key.startswith("participant:") and record.name and known.name:
        return not set(words(record.name)) & set(words(known.name))  # A group has such a number.
    return bool(record.userid and known.userid and record.userid != known.userid)


_Clues = tuple[set[str], set[str]]  # What a record can be found by, and what it looks for.


def _accounts(student: Student) -> _Clues:
    """A folder may be named after any of its owner's keys, and a username may be an email."""
    folder = _own_name(student.folder)
    keys = (student.userid, student.username, student.email, student.idnumber, folder)
    return {*map(_as_login, keys)} - {""}, {*map(_as_login, (folder, student.login))} - {""}


def _names(student: Student) -> _Clues:
    """VPL puts the last name first. Where a roster does not split a name, any cut may be it."""
    name, sort_name = words(student.name), name_key(student.sort_name)
    if not name and not sort_name:
        return set(), {name_key(_own_name(student.folder))} - {""}
    cuts = [" ".join(name[at:] + name[:at]) for at in range(1, len(name))] or name
    stated = {" ".join(name), sort_name and f"last, first: {sort_name}"} - {""}
    return stated | {f"last, first: {cut}" for cut in cuts if not sort_name}, stated


def _mailboxes(student: Student) -> _Clues:
    """The participant list has no usernames, and an email's first part is commonly one."""
    mailbox, wanted = student.email.partition("@")[0], _accounts(student)[1]
    return {_as_login(mailbox)} - {""}, wanted


def _unique_pairs(
    left: Mapping[int, Student], right: Mapping[int, Student], clues: Callable[[Student], _Clues]
) -> list[tuple[int, int]]:
    """The fitting pairs in which neither fits a third."""
    pairs = _fitting(left, right, clues)
    lefts, rights = (Counter(pair[side] for pair in pairs) for side in (0, 1))
    return sorted((one, other) for one, other in pairs if lefts[one] == rights[other] == 1)


def same_names(left: Mapping[int, Student], right: Mapping[int, Student]) -> set[tuple[int, int]]:
    """The pairs that have one name, and no key that disagrees."""
    return _fitting(left, right, _names)


def _fitting(
    left: Mapping[int, Student], right: Mapping[int, Student], clues: Callable[[Student], _Clues]
) -> set[tuple[int, int]]:
    """The pairs in which one looks for the other, and no key disagrees."""
    if not left or not right:
        return set()
    ours = {position: clues(student) for position, student in left.items()}
    holders: defaultdict[tuple[int, str], list[int]] = defaultdict(list)
    for person, student in right.items():
        for side, values in enumerate(clues(student)):
            for value in values:
                holders[side, value].append(person)
    return {
        (position, person)
        for position, sides in ours.items()
        for side, values in enumerate(sides)
        for value in values
        for person in holders.get((1 - side, value), ())
        if not differ(left[position], right[person])
    }


def merged(known: Student, record: Student) -> Student:
    """The person with the record's facts, which win. The keys that they replace still find them.

    A folder in a download keeps its name, and otherwise a roster's spelling is the right one.
    """
    facts = {name: value for name, value in vars(record).items() if value}
    if known.listed and not record.listed:
        facts.update(name=known.name or record.name, sort_name=known.sort_name or record.sort_name)
    if _label_rank(known) > _label_rank(record):
        facts["label"] = known.label
    now = replace(known, **{**facts, "former_keys": ()})
    current = keys_of(now)
    former = dict.fromkeys(key for key in keys_of(known) + keys_of(record) if key not in current)
    return replace(now, former_keys=tuple(former))


def _label_rank(student: Student) -> int:
    if student.login and student.label.endswith(f" {student.userid} {student.login}"):
        return 4
    if student.label == _own_name(student.folder):
        return 3
    return bool(student.name) * (1 + student.listed)


def resemblances(student: Student) -> set[str]:
    """What makes it worth asking whether two are one: a word of a name or an account."""
    names = (student.name, student.sort_name, _own_name(student.folder), student.login)
    accounts = (student.username, student.idnumber, student.email.partition("@")[0])
    texts = (*names, *accounts)
    return {word for text in texts for word in (*words(text), "".join(words(text))) if word[1:]}


class Directory:
    """Finds people by what an instructor types: a label, a key or a name."""

    def __init__(self, people: Mapping[int, Student]) -> None:
        self._holders: defaultdict[tuple[int, str], set[int]] = defaultdict(set)
        for person, student in people.items():
            for alias in _aliases(student):
                self._holders[alias].add(person)

    def find(self, typed: str) -> set[int]:
        forms = enumerate((typed, typed.casefold(), name_key(typed)))
        return next(filter(None, map(self._holders.get, forms)), set())


def _aliases(student: Student) -> Iterator[tuple[int, str]]:
    yield 0, student.label
    keys = [key.partition(":")[2] for key in keys_of(student) if not key.startswith("participant")]
    yield from ((1, key.casefold()) for key in [*keys, student.idnumber] if key)
    names = (student.label, student.name, student.sort_name)
    yield from ((2, key) for name in names if (key := name_key(name)))
