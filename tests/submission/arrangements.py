"""Right programs for `sum`, which adds the numbers on two lines, arranged as they are handed in."""

import io
import json
import zipfile

WHOLE = "a = int(input())\nb = int(input())\nprint(a + b)\n"
WRONG = WHOLE.replace("+", "-")
ADD_PY = "def add(a, b):\n    return a + b\n"
CALL_PY = "a = int(input())\nb = int(input())\nprint(add(a, b))\n"
SELF_TEST_PY = "if __name__ == '__main__':\n    print(add(1, 1))\n"
ADD_C = "int add(int a, int b) { return a + b; }\n"
MAIN_C = '#include <stdio.h>\n%s\nint main() { int a, b; scanf("%%d%%d", &a, &b); %s; }\n'
CALL_C = 'printf("%d\\n", add(a, b))'
SELF_TEST_C = '#include <stdio.h>\nint main() { printf("%d", add(1, 1)); }\n'
MAIN_JAVA = """%s
public class Main { public static void main(String[] x) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println(%s.add(in.nextInt(), in.nextInt())); } }
"""
ADD_JAVA = "%s\npublic class %s { public static int add(int a, int b) { return a + b; } %s }\n"
READ_JS = "const [a, b] = fs.readFileSync(0, 'utf8').split('\\n').map(Number);\n"


def notebook(*cells, language="python"):
    cells = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": cells, "metadata": {"kernelspec": {"language": language}}})


def zipped(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


def as_bytes(files):
    return {name: text.encode() if isinstance(text, str) else text for name, text in files.items()}


# The first file of each is the entry.
IN_PYTHON = {
    "helper with the name": {"main.py": f"from sum import add\n{CALL_PY}", "sum.py": ADD_PY},
    "helper with a test": {
        "go.py": f"from sum import *\n{CALL_PY}",
        "sum.py": ADD_PY + SELF_TEST_PY,
    },
    "helper that reads": {
        "go.py": "import sum\nprint(sum.add(sum.number(), sum.number()))",
        "sum.py": f"def number():\n    return int(input())\n{ADD_PY}{SELF_TEST_PY}",
    },
    "only assignments": {
        "main.py": "from sum import show\nr = show(int(input()) + int(input()))",
        "sum.py": "def show(n):\n    print(n)",
    },
    "test script": {
        "answer.py": ADD_PY
        + "if __name__ == '__main__':\n    print(add(int(input()), int(input())))",
        "sum_check.py": "from answer import add\nassert add(1, 2) == 3\nprint('fine')",
    },
    "script that runs it": {
        "sum.py": WHOLE,
        "try_sum.py": "import subprocess\nsubprocess.run(['python3', 'sum.py'], input=b'1')",
    },
    "package": {
        "main.py": f"from tools.numbers import add\n{CALL_PY}",
        "tools/__init__.py": "",
        "tools/numbers.py": "from .core import add",
        "tools/core.py": ADD_PY,
    },
    "entry in a package": {
        "sum/__main__.py": f"from .core import add\n{CALL_PY}",
        "sum/core.py": ADD_PY,
    },
    "flattened": {"sum.py": f"from lib.maths import add\n{CALL_PY}", "maths.py": ADD_PY},
    "search path": {
        "src/sum.py": f"import sys\nsys.path.append('../lib')\nfrom maths import add\n{CALL_PY}",
        "lib/maths.py": ADD_PY,
    },
    "computed name": {
        "sum.py": WHOLE.replace("b)", "b + int(open(f'data{0}.txt').read()))"),
        "data0.txt": "0",
    },
    "notebook": {"sum.ipynb": notebook("%pip install x\n!ls", "%%time\n" + WHOLE, "%%bash\nls")},
    "notebook with a helper": {
        "work.ipynb": notebook(
            f"%%writefile lib/sum.py\n{ADD_PY}", f"from lib.sum import add\n{CALL_PY}"
        )
    },
    "zip": {
        "work.zip": zipped({"a/main.py": f"from sum import add\n{CALL_PY}", "a/sum.py": ADD_PY})
    },
}
IN_OTHER_LANGUAGES = {
    "C helper with a test": {
        "main.c": MAIN_C % ('#include "sum.h"', CALL_C),
        "sum.h": "int add(int, int);",
        "sum.c": ADD_C + SELF_TEST_C,
    },
    "C variable and a broken draft": {
        "sum.c": MAIN_C % ('extern int one;\n// #include "draft.c"', 'printf("%d", a * one + b)'),
        "values.c": "int one = 1;",
        "draft.c": "int twice(int n) { if (n) {",
    },
    "C project": {
        "src/main.c": MAIN_C % ('#include "Sum.h"', CALL_C),
        "include/sum.h": "int add(int, int);",
        "lib/sum.c": '#include "../include/sum.h"\n' + ADD_C,
    },
    "C++ with other extensions": {
        "main.cpp": MAIN_C % ('#include "A.h"', 'printf("%d", A().add(a, b))'),
        "A.h": "struct A { int add(int, int); };",
        "A.cc": '#include "A.h"\n' + ADD_C.replace("add", "A::add"),
    },
    "Java packages": {
        "src/app/Main.java": MAIN_JAVA % ("package app; import model.*;", "sum"),
        "src/model/sum.java": ADD_JAVA % ("package model;", "sum", ""),
        "src/module-info.java": "module project {}",
        "test/app/MainTest.java": "package app; import org.junit.Test; class MainTest { Main m; }",
    },
    "Java helper with a test, and a broken namesake of a variable": {
        "Main.java": MAIN_JAVA % ("", "Sum"),
        "Sum.java": ADD_JAVA % ("", "Sum", "public static void main(String[] x) { add(1, 1); }"),
        "x.java": "class x { broken }",
    },
    "JavaScript module above": {
        "bin/go.js": "import fs from 'fs';\nimport {add} from '../lib/sum.mjs';\n"
        f"{READ_JS}console.log(add(a, b));",
        "lib/sum.mjs": "export const add = (a, b) => a + b;",
    },
    "R helper": {
        "main.R": "source('sum.R')\nn <- scan('stdin', quiet = TRUE)\ncat(add(n[1], n[2]))",
        "sum.R": "add <- function(a, b) {\n  a + b\n}",
    },
}
# None of these changes which file is the answer.
HARMLESS = [
    {"README.md": "# Sum", "notes.txt": "To do", "sum.pdf": "%PDF"},
    {"tempCodeRunnerFile.py": "b = int(input())", "sum.py~": WRONG, "sum.py.bak": WRONG},
    {"env/pyvenv.cfg": "", "env/bin/sum.py": WRONG, "env/lib/python3.11/abc.py": WRONG},
    {"node_modules/sum/index.js": "console.log(1)", ".ipynb_checkpoints/sum.py": WRONG},
    {"build/lib/other.py": WRONG, "a.out": "\x7fELF", "Sum.class": "\xca"},
    {"tests/test_all.py": "import unittest\nunittest.main()"},
    {"spare.py": "def unused():\n    return input()"},
]
