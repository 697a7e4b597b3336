"""From the blocks, fields and rules that were found to the text of an `input:` section."""

from collections.abc import Sequence
from decimal import Decimal

import yaml

from grader.spec.infer.fields import Field, unused_name
from grader.spec.infer.rules import Rule, narrowed
from grader.spec.infer.shapes import Amount, Block, Column, Row
from grader.spec.infer.values import Keys, size_limit, span

WIDTH = 96


def input_section(blocks: Sequence[Block], fields: Sequence[Field], rules: Sequence[Rule]) -> str:
    steps = _Writer(fields, rules).steps(blocks)
    return "\n".join(["input:", *_block(steps, "  ")]) + "\n" if steps else "input: []\n"


class _Writer:
    def __init__(self, fields: Sequence[Field], rules: Sequence[Rule]) -> None:
        self._fields = {field.column: field for field in fields}
        self._rules = rules
        self._taken = {field.name for field in fields}

    def steps(self, blocks: Sequence[Block]) -> list[Keys]:
        return [self._step(block) for block in blocks]

    def _name(self, wish: str) -> str:
        self._taken.add(name := unused_name([wish], self._taken))
        return name

    def _step(self, block: Block) -> Keys:
        if block.repeat is None and len(block.rows) == 1 and block.rows[0].separator == " ":
            return self._named(block.rows[0]) or {self._name("blank"): ""}
        keys: Keys = {"repeat": self._amount(block.repeat)} if block.repeat else {}
        keys |= {} if block.until is None else {"until": block.until}
        if block.group:
            return {self._name("groups"): keys | {"lines": self.steps(block.group)}}
        if len(block.rows) > 1:
            return {self._name("commands"): keys | {"either": list(map(self._command, block.rows))}}
        row = block.rows[0]
        separator = {} if row.separator == " " else {"separator": row.separator}
        named = self._named(row) or {self._name("blanks"): {"choice": [""]}}
        if len(named) > 1:
            return {self._name("rows"): keys | {"line": named} | separator}
        ((name, item),) = named.items()
        if block.may_share_a_line:
            return {name: {"either": [{key: keys["repeat"]} | item for key in ("repeat", "count")]}}
        if row.fields and block.repeat and not block.repeat.formula and block.until is None:
            keys |= _last_apart(row.fields[0], item)
        return {name: keys | item | (separator if "count" in item else {})}

    def _command(self, row: Row) -> Keys:
        return {"line": {"command": {"choice": row.fields[0].tokens[:1]}} | self._named(row)}

    def _named(self, row: Row) -> Keys:
        named = {}
        for field in filter(None, map(self._fields.get, row.columns)):
            keys = narrowed(field, self._rules)
            if field.column is row.rest and row.count:
                keys = {"count": self._amount(row.count)} | keys
                keys |= {} if row.until is None else {"until": row.until}
            named[field.name] = keys
        return named

    def _amount(self, amount: Amount) -> str | int | list[int]:
        if not amount.formula:
            return span([min(1, *amount.by_case), size_limit(max(amount.by_case))])
        return amount.formula.format(*(self._fields[number].name for number in amount.numbers))


def _last_apart(column: Column, item: Keys) -> Keys:
    """Lists that end at their first value in some range: a negative one, or an accepted answer."""
    lists = column.by_case
    if len(lists) < 3 or not all(lists) or not column.integers or "sorted" in item:
        return {}
    lasts = [int(each[-1]) for each in lists]
    earlier = [int(token) for each in lists for token in each[:-1]]
    if len(earlier) < 4 or any(min(lasts) <= value <= max(lasts) for value in earlier):
        return {}
    most = size_limit(max(map(len, lists)) - 1)
    return {"repeat": [0, most], "until": {"int": [min(lasts), max(lasts)]}}


class _Dumper(yaml.SafeDumper):
    """The exercise file reads every scalar as typed, so `0.10` and `no` need no quotes."""

    yaml_implicit_resolvers = {}  # noqa: RUF012

    def ignore_aliases(self, data: object) -> bool:
        return True


def _as_typed(dumper: yaml.SafeDumper, value: object) -> yaml.ScalarNode:
    text = f"{value:f}" if isinstance(value, Decimal) else str(value)
    return dumper.represent_str(text.lower() if isinstance(value, bool) else text)


for _type in (int, bool, Decimal):
    _Dumper.add_representer(_type, _as_typed)


def _flow(value: object) -> str:
    text = yaml.dump(
        [value],
        Dumper=_Dumper,
        default_flow_style=True,
        sort_keys=False,
        allow_unicode=True,
        width=10**9,
    )
    return text.strip()[1:-1]


def _block(value: Keys | list[Keys], indent: str) -> list[str]:
    """Block style, down to the values that fit on a line."""
    if isinstance(value, list):
        items = [_block(item, indent + "  ") for item in value]
        return [line for first, *rest in items for line in (f"{indent}- {first.lstrip()}", *rest)]
    lines = []
    for key, inner in value.items():
        line = f"{indent}{key}: {_flow(inner)}"
        nested = isinstance(inner, dict) or key in ("lines", "either")
        if nested and (len(line) > WIDTH or key in ("lines", "either")):
            lines += [f"{indent}{key}:", *_block(inner, indent + "  ")]
        else:
            lines.append(line)
    return lines
