"""Those of gcc's warnings that mean a real fault."""

import re
from collections.abc import Iterator
from dataclasses import replace

from grader.judge.diagnosis.places import placed
from grader.judge.result import Diagnosis
from grader.judge.trial.executor import Executor
from grader.run.execution import CompileError, Invocation
from grader.run.program import Program, as_uploaded

# The assembler's refusal ends the build early, and has the runner hand over what the compiler said.
_REFUSAL = b'\n\n__asm__(".err");\n'
# gcc follows the flow of values only when it optimises.
_FLAGS = """-O1 -fno-diagnostics-show-caret -Wformat -Wuninitialized -Wmaybe-uninitialized
    -Wparentheses -Wempty-body -Waddress""".split()
_C_FLAGS = ("-Wabsolute-value",)
_WARNING = re.compile(
    r"^(?P<file>[^:\n]+):(?P<line>\d+):\d+: warning: (?P<text>.*) \[-W(?P<option>[\w-]+)=?\]$"
    r"(?:\n(?P=file):(?P<declared>\d+):\d+: note: .*declared here)?",
    re.M,
)
_QUOTED = re.compile("[‘']([^’']*)[’']")
_SURE = re.compile(
    "do not have their mathematical meaning|empty body in an|comparison with string literal"
    "|absolute value function .* floating|division by zero"
)


def compiler_warnings(program: Program, executor: Executor) -> list[Diagnosis]:
    """`may_be_unset` is no kind to show: it needs a run to confirm it."""
    own = _C_FLAGS if program.entry.lower().endswith(".c") else ()
    files = {**program.files, program.entry: as_uploaded(program).source + _REFUSAL}
    try:
        executor.run(
            replace(program, files=files, flags=(*program.flags, *_FLAGS, *own)), [Invocation()]
        )
    except CompileError as error:
        return [
            placed(cause, program, found["file"], int(found["declared"] or found["line"]))
            for found in _WARNING.finditer(str(error))
            if found["file"].removeprefix("./") in program.files
            for cause in _meaning(found)
        ]
    return []


def _meaning(warning: re.Match[str]) -> Iterator[Diagnosis]:
    text, quoted = warning["text"], _QUOTED.findall(warning["text"])
    if warning["option"] in ("uninitialized", "maybe-uninitialized") and quoted:
        kind = "unset_variable" if warning["option"] == "uninitialized" else "may_be_unset"
        if name := re.match(r"\*?([A-Za-z_]\w*)", quoted[0]):
            is_elsewhere = warning["declared"] not in (None, warning["line"])
            used = {"used": warning["line"]} if is_elsewhere else {}
            yield Diagnosis(kind, {"subject": name[1], **used})
    elif warning["option"] == "format" and "expects" in text:
        wanted, given = quoted[1], quoted[-1] if len(quoted) > 2 else ""
        if "*" in wanted and given and "*" not in given and wanted != "char *":
            yield Diagnosis("missing_address", {"conversion": quoted[0]})
        elif _representation(wanted) != _representation(given):
            yield Diagnosis("wrong_conversion", {"conversion": quoted[0]})
    elif _SURE.search(text):
        yield Diagnosis("compiler_warning", {"warning": text})


def _representation(kind: str) -> tuple[bool, str]:
    """Equal for types that one conversion serves in practice, as `%d` does a string's length."""
    words = re.findall(r"\w+", kind)
    if "*" in kind:
        sizes = (word for word in ("double", "float", "long", "short", "char") if word in words)
        return True, next(sizes, "int")
    return False, "real" if "double" in words else "integer" if words else ""
