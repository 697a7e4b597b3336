"""From the `input:` section to the nodes that draw and read inputs."""

import keyword
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from grader.errors import GraderError
from grader.spec.expressions.expression import Constant, Expression
from grader.spec.expressions.functions import MAX_BITS
from grader.spec.file.description import Part, Steps
from grader.spec.file.document import Keys
from grader.spec.file.model import ExerciseFile
from grader.spec.grammar.layout import Check, Compound, Either, Group, Guarded, Line, Member
from grader.spec.grammar.lists import Key, Many
from grader.spec.grammar.node import Bounds, Node
from grader.spec.grammar.values.alphabet import alphabet_of
from grader.spec.grammar.values.choice import Choice, EarlierChoice
from grader.spec.grammar.values.numbers import Integer, Real
from grader.spec.grammar.values.value import Value
from grader.spec.grammar.values.words import FreeText, Word

Names = dict[str, Node | None]  # In reach of an expression.
YES, NO = ("true", "yes", "on", "ascending"), ("false", "no", "off")
DEFAULT_CHARS = {"word": "a-z", "text": "letters"}
DEFAULT_PLACES = ("1", "2")
MAX_PLACES = 30


@dataclass(frozen=True)
class Site:
    """Where a part stands, in the file and in the input."""

    keys: Keys
    name: str
    names: Names
    separator: str | None = None  # Of the line around it; None if it makes lines of its own.
    leave: int = 0  # Values after it on that line.
    crowded: bool = False  # Whether that line has other values.

    def at(self, *keys: str | int) -> "Site":
        return replace(self, keys=(*self.keys, *keys))

    def seeing(self, *names: str) -> "Site":
        return replace(self, names=self.names | dict.fromkeys(names))


class Compiler:
    def __init__(self, spec: ExerciseFile) -> None:
        self.spec = spec
        self.names: Names = {}  # Those of the top level, which edges see.
        self.fields: dict[str, None] = {}  # Every name, at any depth.
        self.words: list[str] = []  # Choices and sentinels.
        self.values: list[Value] = []
        self.lists: list[Many] = []
        self.expressions: list[Expression] = []
        self.constants: list[Constant] = []  # Of the conditions.
        self.may_misread = False  # Whether what is drawn could be read back as something else.

    def compile(self, steps: Steps) -> Group:
        for fields in steps:
            self.fields |= dict.fromkeys(_all_names(fields))
        return self._lines(steps, Site(("input",), "", self.names), last=True)

    def expression(self, source: str, site: Site) -> Expression:
        expression = Expression(source, self.spec.place(*site.keys), site.names, self.fields)
        self.expressions.append(expression)
        return expression

    def _error(self, site: Site, message: str) -> GraderError:
        return GraderError(f"{self.spec.place(*site.keys)}: {site.name or 'input'}: {message}")

    def _lines(self, steps: Steps, site: Site, last: bool) -> Group:
        members, taken = [], set[str]()
        final = max((at for at, step in enumerate(steps) if list(step) != ["where"]), default=0)
        for at, fields in enumerate(steps):
            if len(fields) == 1:
                members += self._members(fields, site.at(at), taken, last=last and at == final)
            else:
                group = self._row(fields, replace(site.at(at), separator=" "), taken)
                members.append(Member("", Line(group, " ")))
        return Group(members, "")

    def _row(self, fields: Mapping[str, Part], site: Site, taken: set[str]) -> Group:
        return Group(self._members(fields, site, taken, last=False), site.separator or "")

    def _members(
        self, fields: Mapping[str, Part], site: Site, taken: set[str], last: bool
    ) -> list[Member]:
        members = []
        for at, (name, part) in enumerate(fields.items()):
            after = sum(later != "where" for later in list(fields)[at + 1 :])
            here = replace(site.at(name), name=name, leave=site.leave + after)
            here = replace(here, crowded=site.crowded or len(fields) > 1)
            if name == "where" and isinstance(part.choice, list):
                members.append(Member("", self._check(part.choice[0], here)))
                continue
            self._check_name(here, taken, optional=part.when is not None)
            members.append(self._member(part, here, last))
            site.names[name] = members[-1].node
        return members

    def _check_name(self, site: Site, taken: set[str], optional: bool) -> None:
        if not site.name.isidentifier() or keyword.iskeyword(site.name):
            raise self._error(
                site, "a name is one word of letters, digits and _, such as n or x_1."
            )
        if site.name in taken and not optional:
            raise self._error(site, "this name is taken. Give each part its own.")
        taken.add(site.name)

    def _member(self, part: Part, site: Site, last: bool) -> Member:
        when = self.expression(part.when, site.at("when")) if part.when else None
        if part.repeat is None:
            return Member(site.name, self._item(part, site, last), when)
        if site.separator is not None:
            raise self._error(site, "'repeat' makes lines. For several on one line, use 'count'.")
        before = len(self.expressions)
        item = self._item(part, site.seeing("index", site.name), last=False)
        many = self._many(part, "repeat", item, site, before)
        if isinstance(row := getattr(item, "inner", None), Many) and isinstance(row.item, Value):
            is_free = not (row.distinct or row.order or part.until or part.separator)
            many.cell = row.item if is_free and row.count.exact else None
        if not (last or many.count.exact or part.until is not None):
            raise self._error(
                site,
                "more input follows, so a program cannot tell where these lines end. "
                "Give 'repeat' one value, such as n, or add 'until'.",
            )
        return Member(site.name, many, when)

    def _item(self, part: Part, site: Site, last: bool) -> Node:
        """One repetition."""
        if part.kind == "lines" and (site.separator is not None or part.count):
            raise self._error(site, "'lines' cannot stand inside a line.")
        if part.kind in ("lines", "either") and site.separator is None and not part.count:
            return self._single(part, site, last)
        separator = part.separator or site.separator or " "
        whole = separator != site.separator
        inner = replace(site, separator=separator, leave=0 if whole else site.leave)
        if part.count:
            before = len(self.expressions)
            item = self._single(part, inner.seeing("index", site.name), last=False)
            node: Node = self._many(part, "count", item, inner, before)
        else:
            node = self._single(part, inner, last=False)
        if site.separator is None:
            return Line(node, separator)
        return Compound(node, separator) if whole else node

    def _single(self, part: Part, site: Site, last: bool) -> Node:
        inner = replace(site.at(part.kind), names=dict(site.names))
        self.may_misread |= part.kind in ("either", "text") or site.separator not in (None, " ")
        if part.lines is not None:
            node: Node = self._lines(part.lines, inner, last)
        elif part.line is not None:
            node = self._row(part.line, inner, set())
        elif part.either is not None:
            members = [
                self._member(each, inner.at(at), last) for at, each in enumerate(part.either)
            ]
            node = Either(
                members, [each.weight for each in part.either], self.spec.place(*site.keys)
            )
        else:
            node = self._value(part, inner)
        if part.where is None:
            return node
        check = self._check(part.where, self._of_item(part, site).at("where"))
        return Guarded(node, check, "value" if part.repeat or part.count else site.name)

    def _check(self, source: str, site: Site) -> Check:
        condition = self.expression(source, site)
        self.constants += condition.constants
        return Check(condition)

    def _of_item(self, part: Part, site: Site) -> Site:
        return site.seeing("value", site.name, *_own_names(part))

    def _many(self, part: Part, key: str, item: Node, site: Site, before: int) -> Many:
        """In a matrix, `sorted` and `distinct` are about each row, and `until` ends the rows."""
        used = {name for expression in self.expressions[before:] for name in expression.names}
        count = self._length(getattr(part, key), site.at(key))
        many = Many(site.name, item, count, site.separator or "", leave=site.leave)
        many.movable = not used & {"index", site.name}
        if isinstance(part.until, Part):
            many.stop = self._item(part.until, site.at("until"), False) if key == "repeat" else None
        elif key == "repeat" or not part.repeat:
            many.until = part.until
            self.words += [part.until] if part.until else []
        if key == "count" or not part.count:
            many.distinct = self._key(part.distinct, self._of_item(part, site).at("distinct"))
            many.order = self._key(part.order, self._of_item(part, site).at("sorted"))
        if many.order and not many.movable:
            raise self._error(site, "'sorted' cannot move items that use index or earlier items.")
        self.may_misread |= not (count.exact or many.until)
        self.lists.append(many)
        return many

    def _key(self, source: str | None, site: Site) -> Key | None:
        if source is None or source.lower() in NO:
            return None
        if source.lower() in (*YES, "descending"):
            return Key(descending=source.lower() == "descending")
        return Key(self.expression(source, site))

    def _bounds(self, span: tuple[str, str], site: Site, places: int = 0) -> Bounds:
        bounds = Bounds(*(self.expression(end, site) for end in span))
        if not bounds.names:
            low, high = bounds.whole({}, places)
            if max(-low, high).bit_length() > MAX_BITS:
                raise self._error(site, "numbers may have at most 4,000 digits.")
            if low > high:
                raise self._error(site, f"nothing lies from {span[0]} to {span[1]}. Lowest first.")
        return bounds

    def _length(self, span: tuple[str, str], site: Site) -> Bounds:
        bounds = self._bounds(span, site)
        if not bounds.names and bounds.whole({})[0] < 0:
            raise self._error(site, "a length cannot be negative.")
        self._mark_counts(bounds, site)
        return bounds

    def _mark_counts(self, bounds: Bounds, site: Site) -> None:
        for node in _integers(bounds.names, site):
            if not node.is_count:
                node.is_count = True
                self._mark_counts(node.bounds, site.seeing(*node.bounds.names - site.names.keys()))

    def _value(self, part: Part, site: Site) -> Value:
        if part.integer:
            bounds = self._bounds(part.integer, site)
            value: Value = Integer(bounds, part.digits or 0)
            for domain in _integers(bounds.high.names, site) if "index" in site.names else ():
                domain.is_domain = True
        elif part.decimal:
            places = self._places(part, site)
            bounds = self._bounds(part.decimal, site, places[1])
            value = Real(bounds, places, reads_whole=not part.places)
        elif isinstance(part.choice, str):
            value = EarlierChoice(self.expression(part.choice, site))
            self.may_misread = True
        elif part.choice:
            value = Choice([" ".join(option.split()) for option in part.choice])
            self.may_misread |= any(len(option.split()) != 1 for option in part.choice)
            self.words += [option for option in part.choice if option not in self.words]
        else:
            value = self._word(part, site)
        value.name, value.label = site.name, part.label or site.name
        self.values.append(value)
        return value

    def _places(self, part: Part, site: Site) -> tuple[int, int]:
        ends = part.places or DEFAULT_PLACES
        if not all(re.fullmatch(r"[0-9]{1,2}", end) for end in ends):
            ends = ("1", "0")
        if not int(ends[0]) <= int(ends[1]) <= MAX_PLACES:
            raise self._error(
                site, f"places is a number up to {MAX_PLACES}, or a range like [1, 3]."
            )
        return int(ends[0]), int(ends[1])

    def _word(self, part: Part, site: Site) -> Word:
        try:
            alphabet = alphabet_of(part.chars or DEFAULT_CHARS[part.kind])
        except ValueError as error:
            raise self._error(site, str(error)) from None
        alphabet = "".join(char for char in alphabet if char not in (site.separator or ""))
        length = self._length(getattr(part, part.kind), site)
        if not alphabet:
            raise self._error(site, "chars allows nothing but the separator.")
        if part.word:
            return Word(length, alphabet, self.words)
        if part.count and site.separator == " ":
            raise self._error(site, "texts on one line need a 'separator'. For words, use 'word'.")
        if part.padded and (site.crowded or part.count):
            raise self._error(site, "only a text that has a line to itself can be 'padded'.")
        text = FreeText(length, alphabet, self.words)
        text.padded, text.leave = bool(part.padded), site.leave
        return text


def _own_names(part: Part) -> Iterator[str]:
    """The names of an item's fields."""
    for fields in [part.line or {}, *(part.lines or [])]:
        yield from (name for name in fields if name != "where")
    for alternative in part.either or []:
        yield from _own_names(alternative)


def _all_names(fields: Mapping[str, Part]) -> Iterator[str]:
    for name, part in fields.items():
        if name != "where":
            yield name
        for inner in [
            part.line or {},
            *(part.lines or []),
            *({name: e} for e in part.either or []),
        ]:
            yield from _all_names(inner)


def _integers(names: Iterable[str], site: Site) -> Iterator[Integer]:
    """The whole numbers among the parts of these names."""
    for name in names:
        node = site.names.get(name)
        while isinstance(node, Line | Guarded):
            node = node.inner
        if isinstance(node, Integer):
            yield node
