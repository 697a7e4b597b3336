"""From the blocks that were found to the steps of an `input:` section."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from grader.spec.infer.shapes import Amount, Block, Column, Row
from grader.spec.infer.values import Keys, describe_size, describe_value, last_apart, order_of, span

MAX_NAMED_ALIKE = 4  # More fields of one kind than this make a list.
SIZE_NAMES, VALUE_NAMES = "nmkpq", "abcdefghuvwxyz"


class Writer:
    def __init__(self, blocks: Sequence[Block]) -> None:
        self._sizes = {number for amount in _amounts(blocks) for number in amount.numbers}
        self._names: dict[Column, str] = {}
        self._taken: set[str] = set()

    def steps(self, blocks: Sequence[Block]) -> list[Keys]:
        outer = dict(self._names)
        steps = [self._step(block) for block in blocks]
        self._names = outer
        return steps

    def _name(self, *wishes: str) -> str:
        numbered = (f"{wishes[0]}{number}" for number in count(2))
        name = next(n for names in (wishes, numbered) for n in names if n not in self._taken)
        self._taken.add(name)
        return name

    def _step(self, block: Block) -> Keys:
        if block.repeat is None and len(block.rows) == 1 and block.rows[0].separator == " ":
            return self._fields(block.rows[0], alone=True) or {self._name("blank"): ""}
        keys: Keys = {"repeat": self._amount(block.repeat)} if block.repeat else {}
        keys |= {} if block.until is None else {"until": block.until}
        if block.group:
            return {self._name("groups"): keys | {"lines": self.steps(block.group)}}
        if len(block.rows) > 1:
            return {self._name("commands"): keys | {"either": list(map(self._command, block.rows))}}
        row = block.rows[0]
        if block.may_share_a_line:
            layouts = [{key: keys["repeat"]} | self._line(row) for key in ("repeat", "count")]
            return {self._name("values"): {"either": layouts}}
        keys |= self._line(row)
        if len(row.fields) == 1 and row.rest is None:
            keys |= order_of(row.fields[0].by_case)
            if block.repeat and not block.repeat.formula and block.until is None:
                keys |= last_apart(row.fields[0].by_case)
        return {self._name("rows" if "line" in keys or "count" in keys else "values"): keys}

    def _line(self, row: Row) -> Keys:
        fields = self._inner_fields(row)
        separator = {} if row.separator == " " else {"separator": row.separator}
        if len(fields) > 1:
            return {"line": fields} | separator
        keys: Keys = next(iter(fields.values()), {"choice": [""]})
        return keys | separator if "count" in keys else keys

    def _command(self, row: Row) -> Keys:
        arguments = self._inner_fields(replace(row, fields=row.fields[1:]))
        return {"line": {"command": {"choice": row.fields[0].tokens[:1]}} | arguments}

    def _inner_fields(self, row: Row) -> Keys:
        """The names of a repeated line are its own."""
        names, taken = dict(self._names), set(self._taken)
        fields = self._fields(row)
        self._names, self._taken = names, taken
        return fields

    def _fields(self, row: Row, alone: bool = False) -> Keys:
        row = self._with_list(row)
        fields: Keys = {}
        for column in row.fields:
            is_size = column in self._sizes
            name = self._name(*(SIZE_NAMES if is_size else VALUE_NAMES))
            fields[name] = describe_size(column) if is_size else self._value(column)
            if is_size or (alone and column.integers):
                self._names[column] = name
        if row.rest and row.count:
            keys = {"count": self._amount(row.count)} | self._value(row.rest, bounded=alone)
            keys |= {} if row.until is None else {"until": row.until}
            if alone:
                keys |= order_of(row.rest.by_case)
            fields[self._name("values")] = keys
        elif row.rest:
            fields[self._name("phrase")] = describe_value(row.rest, {}, text=True)
        return fields | {self._name(*VALUE_NAMES): self._value(column) for column in row.after}

    def _with_list(self, row: Row) -> Row:
        alike = all(column.integers and column not in self._sizes for column in row.fields)
        if len(row.fields) <= MAX_NAMED_ALIKE or not alike or row.rest:
            return row
        cases = zip(*(column.by_case for column in row.fields), strict=True)
        merged = Column([[token for tokens in case for token in tokens] for case in cases])
        return Row((), merged, Amount((), str(len(row.fields))), row.separator)

    def _value(self, column: Column, bounded: bool = True) -> Keys:
        """Any earlier number may bound a list's values; only a size may bound a single one."""
        several = len(column.tokens) > len(column.by_case)
        sizes = {name: n for n, name in self._names.items() if several or n in self._sizes}
        return describe_value(column, sizes if bounded else {})

    def _amount(self, amount: Amount) -> str | int | list[int]:
        if not amount.formula:
            return span([min(1, *amount.by_case), max(amount.by_case)])
        return amount.formula.format(*map(self._names.get, amount.numbers))


def _amounts(blocks: Sequence[Block]) -> Iterator[Amount]:
    for block in blocks:
        yield from filter(None, (block.repeat, *(row.count for row in block.rows)))
        yield from _amounts(block.group)
