"""C and C++. As in VPL there is no optimisation, which would change how faulty programs behave."""

import posixpath
import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from grader.languages.imports import imported_paths
from grader.languages.known import CPP, C, is_source, language_of
from grader.languages.lexer import bare_code, without_comments
from grader.languages.outline import Outline
from grader.languages.text import text_of
from grader.run.backend.job import Job
from grader.run.limits import MIB, Limits
from grader.run.recipes import memory_check
from grader.run.recipes.cache import run_tool
from grader.run.recipes.recipe import EXECUTABLE, Recipe, as_path
from grader.run.worker.wire import OUTPUT_FOLDER

LITTLE_MEMORY = 256 * MIB  # As in a VPL activity's default limit.
SPARING = ["--param=ggc-min-expand=30", "--param=ggc-min-heapsize=4096"]  # Slower, and 10 MiB less.
# These spare the linker work: a plugin, a second search of gcc's folders, and mapping all of libc.
GOLD = ["-fuse-ld=gold", "-fno-use-linker-plugin", "-Wl,--as-needed,-nostdlib,--no-map-whole-files"]
# glibc's own `tmpfile` writes to /tmp whatever TMPDIR says, and the sandbox refuses that.
SCRATCH_TMPFILE = b"""#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
__attribute__((weak)) FILE *tmpfile(void) {
    char name[] = "tmpXXXXXX";
    int descriptor = mkstemp(name);
    return descriptor < 0 || unlink(name) ? NULL : fdopen(descriptor, "w+b");
}
"""
# A `void main` would end with whatever code a register holds, which looks like a crash.
MAIN_FILE = ".main.c"
VOID_MAIN = b"""void __real_main(int, char **, char **);
int __wrap_main(int count, char **words, char **variables) {
    __real_main(count, words, variables);
    return 0;
}
"""
ARCHIVE = ".others.a"
_KINDS = {C: "c", CPP: "c++"}
EVERYTHING = "bits/stdc++.h"
# These mean the same in any order.
STANDARD_HEADERS = frozenset(
    f"""{EVERYTHING} algorithm array bitset cctype cfloat climits cmath cstdint cstdio cstdlib
    cstring ctype.h deque fstream functional iomanip iostream iterator limits list map math.h memory
    numeric queue set sstream stack stdio.h stdlib.h string string.h tuple unordered_map
    unordered_set utility vector""".split()
)


class CRecipe(Recipe):
    def builds(self, limits: Limits) -> Iterator[Job]:
        """First as VPL builds it. Then the linker takes from the other files only what it needs."""
        files = {**self.program.files, **self._added_sources}
        own = [self.program.entry, *self._added_sources]
        kind = ["-x", _KINDS[self.program.language]]
        compiler = [self.tool, *self._compiling(limits)]
        link = [*compiler, "-o", f"{OUTPUT_FOLDER}/{EXECUTABLE}", *self._linking()]
        libraries = [*(flag for flag in self.program.flags if flag.startswith("-l")), "-lm"]
        sources = map(as_path, [*own, *self._libraries])
        yield self._job([*link, *kind, *sources, *libraries], files, limits)
        if self._others and sys.platform != "win32":
            import shlex

            steps = [[*compiler, *self._to_object(*each)] for each in enumerate(self._others)]
            objects = " ".join(f"{ARCHIVE}.{number}" for number in range(len(steps)))
            script = [*map(shlex.join, steps)]
            script += [f'for o in {objects}; do [ -f "$o" ] && ar rcs {ARCHIVE} "$o"; done']
            script += [
                shlex.join([*link, *kind, *map(as_path, own), "-x", "none", ARCHIVE, *libraries])
            ]
            yield self._job(["/bin/sh", "-c", "\n".join(script)], files, limits)

    def command(self, built: str, limits: Limits, filling: int) -> list[str]:
        return [f"{built}/{EXECUTABLE}{filling if filling and self.program.checks_memory else ''}"]

    @property
    def reserves_memory(self) -> bool:
        return self.program.checks_memory or any("sanitize=" in one for one in self.program.flags)

    def files(self) -> dict[str, bytes]:
        return self.data_files()

    def options(self) -> list[str]:
        return []

    def _job(self, command: list[str], files: dict[str, bytes], limits: Limits) -> Job:
        if self.program.checks_memory:
            sources = b"".join(files[name] for name in files if is_source(name))
            files = {**files, memory_check.OPTIONS_FILE: memory_check.options_source(sources)}
            refill = memory_check.refill_command(f"{OUTPUT_FOLDER}/{EXECUTABLE}", sources)
            command = ["/bin/sh", "-c", f'"$@" && {refill}', "sh", *command]
        return Job(command, files, limits, builds=True)

    def _flags(self) -> list[str]:
        """Those that change the code, which a precompiled header must share."""
        checks = memory_check.FLAGS + (memory_check.C_FLAGS if self.program.language == C else [])
        return [*(checks if self.program.checks_memory else []), *self.program.flags]

    def _compiling(self, limits: Limits) -> list[str]:
        options = ["-fno-diagnostics-color", "-fmax-errors=20", *self._flags(), *self.options()]
        options += ["-include", memory_check.OPTIONS_FILE] if self.program.checks_memory else []
        headers = [name for name in self.program.files if name.endswith(CPP.headers)]
        folders = sorted({posixpath.dirname(name) or "." for name in headers})
        options += [f"-idirafter./{folder}" for folder in folders]
        return options + (SPARING if limits.memory_bytes < LITTLE_MEMORY else ["-pipe"])

    def _linking(self) -> list[str]:
        """Gold links C++ three times as fast as the default linker."""
        options = GOLD if Path(self.tool).with_name("ld.gold").exists() else []
        return options + (["-Wl,--wrap=main"] if MAIN_FILE in self._added_sources else [])

    def _to_object(self, number: int, name: str) -> list[str]:
        """Options that compile another file, with its own `main` out of the way."""
        renaming = [f"-Dmain=main_{number}"] if self._has_main(self.program.entry) else []
        kind = _KINDS[language_of(name) or self.program.language]
        return [*renaming, "-c", "-x", kind, as_path(name), "-o", f"{ARCHIVE}.{number}"]

    @cached_property
    def _added_sources(self) -> dict[str, bytes]:
        if sys.platform != "linux":
            return {}
        added = {}
        if any(b"tmpfile" in content for content in self.program.files.values()):
            added[".tmpfile.c"] = SCRATCH_TMPFILE
        if self.program.language == C and re.search(rb"\bvoid\s+main\b", self.program.source):
            is_void = re.search(r"\bvoid\s+main\b", bare_code(text_of(self.program.source), C))
            added |= {MAIN_FILE: VOID_MAIN} if is_void else {}
        return added

    @cached_property
    def _others(self) -> list[str]:
        """The other sources that are compiled by themselves, those without a `main` first."""
        entry, files = self.program.entry, self.program.files
        others = [name for name in files if name != entry and language_of(name) in _KINDS]
        if not others:
            return []
        texts = (text_of(files[name]) for name in files if is_source(name))
        included = {posixpath.basename(path) for text in texts for path in imported_paths(text, C)}
        others = [name for name in others if posixpath.basename(name) not in included]
        return sorted(others, key=lambda name: (self._has_main(name), name))

    @cached_property
    def _libraries(self) -> list[str]:
        """Those that are no programs of their own, unless the entry lacks a `main`."""
        own = [name for name in self._others if language_of(name) == self.program.language]
        if own and self._has_main(self.program.entry):
            return [name for name in own if not self._has_main(name)]
        return own

    def _has_main(self, name: str) -> bool:
        return Outline(text_of(self.program.files[name]), self.program.language).is_program


class CppRecipe(CRecipe):
    def builds(self, limits: Limits) -> Iterator[Job]:
        """As VPL builds it, and then as C++20, unless the course has chosen a standard."""
        yield from super().builds(limits)
        if not any(flag.startswith("-std=") for flag in self.program.flags):
            newer = replace(self.program, flags=(*self.program.flags, "-std=gnu++20"))
            yield from CRecipe(newer, self.tool, self.toolbox).builds(limits)

    def options(self) -> list[str]:
        """Use a precompiled header, if it holds nothing that the program does not start with."""
        headers = leading_headers(self.program.source)
        if not headers or self._others:
            return []
        slowest = [name for name in (EVERYTHING, "iostream") if name in headers][:1]
        wishes = [(slowest, 2)] if slowest else []
        if slowest != [EVERYTHING] and headers != slowest:
            wishes.insert(0, (headers, 3))
        for wished, worth in wishes:
            if folder := self._precompiled(wished, worth):
                return ["-include", str(folder / "leading.h")]
        return []

    def _precompiled(self, headers: list[str], worth: int) -> Path | None:
        text = "".join(f"#include <{name}>\n" for name in headers)
        compiler = [self.tool, *self._flags()]

        def make(folder: Path, entry: Path) -> None:
            (folder / "leading.h").write_text(text)
            run_tool([*compiler, "-x", "c++-header", "leading.h", "-o", "leading.h.gch"], folder)

        return self.toolbox.cache.get(
            self.tool, " ".join([text, *self._flags()]), make, worth=worth
        )


def leading_headers(source: bytes) -> list[str]:
    """The standard headers included before anything that could change their meaning."""
    headers = set()
    for line in without_comments(text_of(source), CPP).splitlines():
        if line.strip():
            include = re.fullmatch(r"#\s*include\s*<(.*)>", line.strip())
            if not include or include[1] not in STANDARD_HEADERS:
                break
            headers.add(include[1])
    return sorted(headers)
