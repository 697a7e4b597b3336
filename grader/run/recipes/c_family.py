"""C and C++. As in VPL there is no optimisation, which would change how faulty programs behave."""

import re
import sys
from pathlib import Path

from grader.languages.known import language_of
from grader.languages.language import SLASH_COMMENTS
from grader.languages.text import text_of
from grader.run.job import Job
from grader.run.limits import MIB, Limits
from grader.run.recipes.cache import run_tool
from grader.run.recipes.recipe import Recipe, as_path
from grader.run.source import QUOTED_FILE, defines_main
from grader.run.worker.wire import OUTPUT_FOLDER

EXECUTABLE = "program.exe"  # Windows needs the ending, and other systems do not mind it.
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
EVERYTHING = "bits/stdc++.h"
# These mean the same in any order.
STANDARD_HEADERS = frozenset(
    f"""{EVERYTHING} algorithm array bitset cctype cfloat climits cmath cstdint cstdio cstdlib
    cstring ctype.h deque fstream functional iomanip iostream iterator limits list map math.h memory
    numeric queue set sstream stack stdio.h stdlib.h string string.h tuple unordered_map
    unordered_set utility vector""".split()
)


class CRecipe(Recipe):
    language_name = "c"

    def build(self, limits: Limits) -> Job:
        command = [self.tool, "-fno-diagnostics-color", "-fmax-errors=20", *self.options()]
        command += self.program.flags
        command += SPARING if limits.memory_bytes < LITTLE_MEMORY else ["-pipe"]
        if self._has_gold():
            command += GOLD
        command += ["-o", f"{OUTPUT_FOLDER}/{EXECUTABLE}", "-x", self.language_name]
        added = self._added_sources()
        command += [*map(as_path, [*self._sources(), *added]), "-lm"]
        return Job(command, {**self.program.files, **added}, limits, builds=True)

    def command(self, built: str, limits: Limits) -> list[str]:
        return [f"{built}/{EXECUTABLE}"]

    def files(self) -> dict[str, bytes]:
        return self.data_files()

    def options(self) -> list[str]:
        return []

    def _has_gold(self) -> bool:
        """It links C++ three times as fast as the default linker."""
        return Path(self.tool).with_name("ld.gold").exists()

    def _added_sources(self) -> dict[str, bytes]:
        wanted = any(b"tmpfile" in content for content in self.program.files.values())
        return {".tmpfile.c": SCRATCH_TMPFILE} if wanted and sys.platform == "linux" else {}

    def _sources(self) -> list[str]:
        entry, files = self.program.entry, self.program.files
        others = [n for n in files if n != entry and language_of(n) is self.program.language]
        if others:
            included = {
                n for data in files.values() for n in re.findall(QUOTED_FILE, text_of(data))
            }
            others = [name for name in others if name not in included]
            # The entry may be the functions that an exercise's own `main` calls.
            if defines_main(self.program.source):
                others = [name for name in others if not defines_main(files[name])]
        return [entry, *sorted(others)]


class CppRecipe(CRecipe):
    language_name = "c++"

    def options(self) -> list[str]:
        """Use a precompiled header, if it holds nothing that the program does not start with."""
        headers = leading_headers(self.program.source)
        if not headers or self.program.flags or len(self._sources()) > 1:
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

        def make(folder: Path) -> None:
            (folder / "leading.h").write_text(text)
            run_tool([self.tool, "-x", "c++-header", "leading.h", "-o", "leading.h.gch"], folder)

        return self.toolbox.cache.get(self.tool, text, make, worth=worth)


def leading_headers(source: bytes) -> list[str]:
    """The standard headers included before anything that could change their meaning."""
    headers = set()
    for line in re.sub(SLASH_COMMENTS, " ", text_of(source), flags=re.S).splitlines():
        if line.strip():
            include = re.fullmatch(r"#\s*include\s*<(.*)>", line.strip())
            if not include or include[1] not in STANDARD_HEADERS:
                break
            headers.add(include[1])
    return sorted(headers)
