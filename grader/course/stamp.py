"""`casos/NAME.json`: what a suite was generated from, and the rules that go with it.

The digests tell whether the suite or the exercise file was edited since. While neither was,
grading takes its rules from here and need not load the exercise file.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from grader.errors import GraderError
from grader.judge.answers import checksum
from grader.judge.exercise import Rules
from grader.judge.stored import files_from_json, files_to_json, rules_from_json, rules_to_json

FORMAT = 1


@dataclass(frozen=True)
class Stamp:
    cases_digest: str
    rules: Rules
    spec_digest: str = ""
    seed: int | None = None
    options: Mapping[str, Any] = field(default_factory=dict)  # The generator's, as JSON data.
    handout: bool = False
    files: Mapping[str, bytes] = field(default_factory=dict)  # A handout carries the exercise's.


class Origin(NamedTuple):
    """An exercise file as it was at one moment. `generate` takes it before it loads the file."""

    path: Path
    content: bytes

    @classmethod
    def of(cls, path: Path) -> "Origin":
        return cls(path, path.read_bytes())

    @property
    def digest(self) -> str:
        return digest(self.content)

    @property
    def keys(self) -> dict[str, str]:
        """A digest of each key's value, which tells later what an edit has changed."""
        from grader.spec.file.document import plain_key, read_document  # Slow to import.

        data, _ = read_document(self.content, self.path)
        items = data.items() if isinstance(data, dict) else ()
        return {str(plain_key(key)): checksum(json.dumps(value).encode()) for key, value in items}


def digest(content: bytes) -> str:
    """Of a suite or an exercise file. The line ends and BOM that an editor adds do not count."""
    return checksum(content.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n"))


def stamp_bytes(stamp: Stamp) -> bytes:
    data = dict(vars(stamp), rules=rules_to_json(stamp.rules), files=files_to_json(stamp.files))
    return json.dumps({"format": FORMAT, **data}, indent=1).encode() + b"\n"


def read_stamp(path: Path) -> Stamp | None:
    return parse_stamp(path.read_bytes(), source=str(path)) if path.is_file() else None


def parse_stamp(content: bytes, *, source: str) -> Stamp:
    try:
        data = json.loads(content)
        if (found := data.pop("format")) != FORMAT:
            raise GraderError(
                f"{source} has format {found}, and this grader reads format {FORMAT}. "
                "Upgrade the grader."
            )
        data.update(rules=rules_from_json(data["rules"]), files=files_from_json(data["files"]))
        return Stamp(**data)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise GraderError(
            f"{source} is not as the grader wrote it ({error!r}). "
            "Restore it, or delete it and run `grader generate --force`."
        ) from None
