"""Tables as spreadsheets save them, and CSV that is safe to open in one."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from grader.errors import GraderError
from grader.run.limits import MIB
from grader.submission.naming import words

MAX_TABLE_BYTES = 10 * MIB
_HEADER_WITHIN_ROWS = 20
_WORKBOOKS = (".xlsx", ".xls", ".ods")
_ENCODINGS = ["utf_8", "cp1252", "utf_16"]
# A spreadsheet set to another separator starts a new cell after `;` or a tab.
_FORMULA_START = re.compile(r"(^(?=\s*[=+\-@])|[;\t\r\n](?=[^\S\t\r\n]*[=+\-@]))")
_HARMLESS = re.compile(r"-|-?\d+([.,]\d+)?")


class Line(NamedTuple):
    number: int
    cells: list[str]


class Table(NamedTuple):
    path: Path
    header: list[str]
    lines: list[Line]  # Each at least as wide as the header.
    columns: Mapping[str, list[int]]  # By the meaning of their titles.

    def cell(self, line: Line, meaning: str) -> str:
        cells = (line.cells[column] for column in self.columns.get(meaning, ()))
        return " ".join(filter(None, cells))

    def cells_under(self, column: int) -> list[str]:
        return [line.cells[column] for line in self.lines]


def title_key(title: str) -> str:
    return "".join(words(title))


def read_table(path: Path, titles: Mapping[str, Iterable[str]]) -> Table:
    """`titles` gives the spellings of each meaning. The header is the row with the most,
    or where none is known, the fullest."""
    meanings = {title_key(title): meaning for meaning in titles for title in titles[meaning]}

    def recognised(row: list[str]) -> tuple[int, int]:
        return sum(title_key(cell) in meanings for cell in row), sum(map(bool, row))

    candidates = [
        (rows, start)
        for rows in _readings(path)
        for start in range(len(rows[:_HEADER_WITHIN_ROWS]))
    ]
    rows, start = max(candidates, key=lambda at: recognised(at[0][at[1]]), default=([[]], 0))
    header = rows[start]
    columns: dict[str, list[int]] = {}
    for column, title in enumerate(header):
        if meaning := meanings.get(title_key(title)):
            columns.setdefault(meaning, []).append(column)
    lines = [
        Line(number, row + [""] * (len(header) - len(row)))
        for number, row in enumerate(rows[start + 1 :], start + 2)
        if any(row) and row != header
    ]
    return Table(path, header, lines, columns)


def _readings(path: Path) -> Iterator[list[list[str]]]:
    """The rows of each sheet of a workbook, or of a text file with each usual separator."""
    if path.stat().st_size > MAX_TABLE_BYTES:
        raise GraderError(f"{path} is larger than {MAX_TABLE_BYTES // MIB} MiB. Is it a table?")
    if path.suffix.lower() in _WORKBOOKS:
        yield from _sheets(path)
        return
    from charset_normalizer import from_path

    text = from_path(
        path, cp_isolation=_ENCODINGS, threshold=1.0, preemptive_behaviour=False
    ).best()
    if text is None:
        raise GraderError(f"{path} is not text. Save it as CSV in UTF-8.")
    for separator in ",;\t|":
        stream = io.StringIO(str(text).removeprefix("\ufeff"), newline="")
        try:
            rows = csv.reader(stream, delimiter=separator, skipinitialspace=True)
            yield [[cell.strip() for cell in row] for row in rows]
        except csv.Error as error:
            raise GraderError(f"{path} is not a table ({error}). Save it as CSV.") from None


def _sheets(path: Path) -> Iterator[list[list[str]]]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        with CalamineWorkbook.from_path(path) as workbook:
            for name in workbook.sheet_names:
                # The library's last release for Python 3.10 takes no `load_merged_cells`.
                rows = workbook.get_sheet_by_name(name).to_python(skip_empty_area=False)
                yield [[_cell_text(cell) for cell in row] for row in rows]
    except CalamineError as error:
        raise GraderError(f"{path} is not a workbook ({error}). Save it as CSV.") from None


def _cell_text(cell: object) -> str:
    return str(cell).removesuffix(".0") if isinstance(cell, float) else str(cell).strip()


def parse_number(text: str) -> float | None:
    """With a decimal point or a decimal comma."""
    is_number = re.fullmatch(r"\d+([.,]\d+)?(E[+-]\d\d)?", text)
    return float(text.replace(",", ".")) if is_number else None


def csv_bytes(rows: Iterable[Sequence[str]]) -> bytes:
    stream = io.StringIO()
    csv.writer(stream).writerows([_inert(cell) for cell in row] for row in rows)
    return stream.getvalue().encode(errors="replace")


def _inert(cell: str) -> str:
    return cell if _HARMLESS.fullmatch(cell) else _FORMULA_START.sub(r"\1'", cell)
