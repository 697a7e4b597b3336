"""Two tiny exercises, programs for them, and ways to pack a class."""

import io
import json
import zipfile

SUITES = {
    "EP07_03": 'case=small\ninput=1 2\noutput="3"\n'
    'case=secret\nfail message=Hidden.\ninput=-7001 9\noutput="-6992"\n',
    "double": 'case=two\ninput=2\noutput="4"\n',
}
RIGHT = "a, b = map(int, input().split())\nprint(a + b)\n"
HALF = "a, b = map(int, input().split())\nprint(abs(a + b))\n"
DOUBLE = "print(2 * int(input()))\n"
LUA = "languages:\n  Lua: {extensions: .lua, run: 'lua {file}'}\n"
FULL, HALF_MARKS, MISSING = ("graded", 100), ("graded", 50), ("missing", 0)
AMBIGUOUS, ERROR = ("ambiguous", None), ("error", None)
MARCH_1, MARCH_2 = "2026-03-01-14-05-09", "2026-03-02-00-00-01"
VPL = {
    f"Sá Ana 31 ana_sa/{MARCH_1}/EP07_03.py": HALF,
    f"Sá Ana 31 ana_sa/{MARCH_1}.ceg/grade.txt": "5",
    f"Sá Ana 31 ana_sa/{MARCH_2}/EP07_03.py": RIGHT,
    f"Sá Ana 32 ana2/{MARCH_2}/EP07_03.py": HALF,
    "Report.txt": "",
}


def write_tree(root, files):
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


def notebook(*cells):
    cells = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": cells, "nbformat": 4})


def assignment(name, number, file="EP07_03.py"):
    return f"{name}_{number}_assignsubmission_file/{file}"
