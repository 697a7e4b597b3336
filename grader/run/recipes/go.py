"""Go. Its standard library comes as source, so the usual packages are compiled once and kept."""

import re
from collections.abc import Iterator
from pathlib import Path

from grader.languages.lexer import without_comments
from grader.languages.outline import Outline
from grader.languages.text import text_of
from grader.run.backend.job import Job
from grader.run.limits import Limits
from grader.run.recipes.cache import run_tool
from grader.run.recipes.recipe import EXECUTABLE, Recipe
from grader.run.worker.wire import OUTPUT_FOLDER

USUAL_PACKAGES = """bufio bytes cmp container/heap container/list errors fmt io io/ioutil log maps
    math math/big math/bits math/rand os regexp slices sort strconv strings sync time unicode
    unicode/utf8""".split()
SETTINGS = {"GO111MODULE": "off", "CGO_ENABLED": "0", "GOTOOLCHAIN": "local", "GOFLAGS": ""}
LIST = "{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}"
COMPILE_AND_LINK = """go=$1 packages=$2 out=$3; shift 3
"$go" tool compile -p main -importcfg "$packages" -o .main.a "$@" &&
"$go" tool link -w -importcfg "$packages" -o "$out" .main.a"""
IMPORTS = r'\bimport\s*(?:\([^)]*\)|[\w.]*\s*"[^"]*")'


class GoRecipe(Recipe):
    def builds(self, limits: Limits) -> Iterator[Job]:
        """First with the other files that have no `main`, and then without them."""
        entry, *others = self.sources()
        others = [name for name in others if not self._outline(name).is_program]
        for names in [[entry, *others], [entry]] if others else [[entry]]:
            # Go passes over a file whose name starts with `_`, or ends in `_test` or a system's.
            files = {_safe_name(name): self.program.files[name] for name in names}
            yield Job(self._command(list(files)), files, limits, builds=True)

    def command(self, built: str, limits: Limits, filling: int) -> list[str]:
        return [f"{built}/{EXECUTABLE}"]

    def files(self) -> dict[str, bytes]:
        return self.data_files()

    def _command(self, names: list[str]) -> list[str]:
        out, flags = f"{OUTPUT_FOLDER}/{EXECUTABLE}", self.program.flags
        settings = [f"{name}={value}" for name, value in SETTINGS.items()]
        start = ["/usr/bin/env", *settings]
        if not flags and self._imports().issubset(USUAL_PACKAGES):
            what = " ".join(USUAL_PACKAGES)
            if cached := self.toolbox.cache.get(self.tool, what, self._fill_cache, worth=1):
                given = [self.tool, str(cached / "packages"), out, *names]
                return [*start, "/bin/sh", "-c", COMPILE_AND_LINK, "sh", *given]
        return [*start, self.tool, "build", *flags, "-o", out, *names]

    def _outline(self, name: str) -> Outline:
        return Outline(text_of(self.program.files[name]), self.program.language)

    def _imports(self) -> set[str]:
        texts = (text_of(self.program.files[name]) for name in self.sources())
        code = "\n".join(without_comments(text, self.program.language) for text in texts)
        return set(re.findall(r'"([^"]*)"', " ".join(re.findall(IMPORTS, code))))

    def _fill_cache(self, draft: Path, entry: Path) -> None:
        command = [self.tool, "list", "-e", "-export", "-deps", "-f", LIST, *USUAL_PACKAGES]
        listed = run_tool(command, draft, {**SETTINGS, "GOCACHE": str(draft / "cache")})
        (draft / "packages").write_bytes(listed.replace(bytes(draft), bytes(entry)))


def _safe_name(name: str) -> str:
    return re.sub(r"^\W+|[_/]", "-", name.rpartition(".")[0]).lstrip("-") + ".go"
