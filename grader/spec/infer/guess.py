"""An `input:` section that accepts all of a suite's inputs."""

from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path

import yaml

from grader.errors import GraderError
from grader.spec.grammar.cursor import Cursor
from grader.spec.infer.search import Effort, find_blocks
from grader.spec.infer.values import Keys
from grader.spec.infer.writing import Writer
from grader.spec.inputs import inputs_for
from grader.spec.load import parse_spec

WIDTH = 96


def infer_description(texts: Sequence[str]) -> str | None:
    """The section as YAML; None if no description was found that fits every input."""
    cursors = [Cursor(text) for text in dict.fromkeys(texts)]
    blocks = find_blocks([cursor.lines[: cursor.end] for cursor in cursors], Effort())
    if blocks is None:
        return None
    steps = Writer(blocks).steps(blocks)
    section = "\n".join(["input:", *_block(steps, "  ")]) + "\n" if steps else "input: []\n"
    return section if _accepts(section, texts) else None


def _accepts(section: str, texts: Sequence[str]) -> bool:
    path = Path("inferred.yaml")
    try:
        inputs = inputs_for(parse_spec(section.encode(), path), path)
    except GraderError:
        return False
    return not any(map(inputs.problem, texts))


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
