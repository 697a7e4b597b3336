"""Other tools' suites, as cases: tko's `.tio` and `tests.toml`, and pairs of files."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

import tomli

from grader.cases.case import Case, Evaluator, Reduction
from grader.cases.matching.expected import strict_outputs
from grader.cases.write import write_cases_for
from grader.errors import GraderError
from grader.exchange.sources.found import read_whole
from grader.judge.answers import HIDDEN_MESSAGE
from grader.languages.text import text_with_lf
from grader.submission.entries import Entry
from grader.submission.naming import name_key

ANSWER_SUFFIXES = (".out", ".ans", ".sol")
_TIO_MARKS = (
    re.compile(r" *(?:>{8}(?! ?INSERT)|>+ ?INSERT)(?P<title>.*)"),
    re.compile(r" *(?:={8}|=+ ?EXPECT) *"),
    re.compile(r" *(?:<{8}|<+ ?FINISH) *"),
)
_TIO_TITLE = re.compile(r"(?P<name>.*?)(?:(?:^| )(?P<percent>\d{1,3})%)?")


def suite_of(cases: Sequence[Case], source: str) -> bytes:
    """The cases as a `.cases` file. Those without a name are numbered."""
    if not cases:
        raise GraderError(f"{source} has no cases.")
    named = [replace(case, name=case.name or str(at)) for at, case in enumerate(cases, 1)]
    return write_cases_for(Evaluator.BIOTES, named)


def tio_cases(entry: Entry) -> Iterator[Case]:
    parts: list[list[str]] = []  # Of the case being read: its input, and then its output.
    title, start = "", 0
    for number, line in enumerate(_text(entry).split("\n"), 1):
        mark = _TIO_MARKS[len(parts)].fullmatch(line)
        if mark and not parts:
            title, start = mark["title"].strip(), number
        if mark and len(parts) == 2:
            found = _TIO_TITLE.fullmatch(title)
            assert found
            case = _case(found["name"], *map("".join, parts))
            percent = found["percent"]
            yield replace(case, reduction=Reduction(float(percent), True)) if percent else case
            parts = []
        elif mark:
            parts.append([])
        elif parts and _TIO_MARKS[0].fullmatch(line) and line.strip(">").strip():
            break
        elif parts:
            parts[-1].append(line + "\n")
    if parts:
        missing = "========" if len(parts) == 1 else "<<<<<<<<"
        raise GraderError(f"{entry.path}:{start}: this case has no line '{missing}'. Add it.")


def has_toml_cases(entry: Entry) -> bool:
    return bool(re.search(r"(?m)^\s*(\[\[\s*(tests|cases)\s*\]\]|load\s*=)", _text(entry)))


def toml_cases(entry: Entry, tree: Mapping[str, Entry]) -> list[Case]:
    """With the cases of the file that it names under `load`, which come first."""
    cases: list[Case] = []
    loaded = {entry.path}
    while True:
        try:
            data = tomli.loads(_text(entry))
        except (tomli.TOMLDecodeError, RecursionError) as error:
            raise GraderError(f"{entry.path} is not valid TOML: {error}.") from None
        tests = data.get("tests", data.get("cases", []))
        if not isinstance(tests, list):
            raise GraderError(f"{entry.path}: start each case with a line '[[tests]]'.")
        cases[:0] = [
            _toml_case(test, f"{entry.path}: case {at}") for at, test in enumerate(tests, 1)
        ]
        if "load" not in data:
            return cases
        path = posixpath.normpath(posixpath.join(*entry.parts[:-1], str(data["load"])))
        if path in loaded:
            return cases
        if path not in tree:
            raise GraderError(
                f"{entry.path} loads {data['load']}, which is not among the imported files."
            )
        loaded.add(path)
        entry = tree[path]


def _toml_case(test: object, place: str) -> Case:
    if not isinstance(test, dict) or not {"input", "output"} <= test.keys():
        raise GraderError(f"{place} needs both 'input' and 'output'.")
    return _case(str(test.get("label", "")), str(test["input"]), str(test["output"]))


def pairs_among(entries: Sequence[Entry]) -> list[tuple[Entry, Entry]]:
    """Each `.in` file that has an answer beside it, with that answer. `2` comes before `10`."""
    by_path = {entry.path.lower(): entry for entry in entries}
    pairs = []
    for path, entry in by_path.items():
        answers = (by_path.get(path[:-3] + suffix) for suffix in ANSWER_SUFFIXES)
        if path.endswith(".in") and (answer := next(filter(None, answers), None)):
            pairs.append((entry, answer))
    return sorted(pairs, key=lambda pair: [part.zfill(20) for part in name_key(pair[0].path)])


def paired_cases(pairs: Sequence[tuple[Entry, Entry]]) -> list[Case]:
    """Those under a folder called `secret` are hidden, and their files' names with them."""
    texts = map(text_with_lf, read_whole(*(entry for pair in pairs for entry in pair)))
    cases = []
    for entry, _ in pairs:
        case = _case(PurePosixPath(entry.path).stem, next(texts), next(texts))
        is_hidden = "secret" in entry.parts[:-1]
        cases.append(replace(case, name="", fail_message=HIDDEN_MESSAGE) if is_hidden else case)
    return cases


def _case(name: str, given: str, answer: str) -> Case:
    ended = given + "\n" if given and not given.endswith("\n") else given
    return Case(" ".join(name.split()), ended, strict_outputs(answer))


def _text(entry: Entry) -> str:
    return text_with_lf(*read_whole(entry))
