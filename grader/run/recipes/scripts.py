"""Python, JavaScript, TypeScript and R, of which only the syntax is checked before they run."""

import os
import re
import shutil
from collections.abc import Iterator, Mapping
from functools import cached_property

from grader.languages.imports import imported_modules
from grader.languages.lexer import bare_code
from grader.languages.text import text_of
from grader.run.backend.job import Job, Script
from grader.run.limits import MIB, Limits
from grader.run.preload import in_stages, libraries_for, shadowed_by
from grader.run.recipes.recipe import Recipe, as_path
from grader.run.worker.wire import OUTPUT_FOLDER

CHECK_PYTHON = """import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")"""
ES_MODULE = r"(?:^|;)[ \t]*(?:import\b[ \t]*[^ \t(]|import[ \t]+$|export\b)"
# Without its library of types, tsc reports syntax errors (TS1...) and checks nothing else.
TRANSPILING = f"""--noLib --pretty false --target es2022 --module commonjs --esModuleInterop
    --allowJs --inlineSourceMap --rootDir . --outDir {OUTPUT_FOLDER}""".split()
TRANSPILE = """"$@" > .said 2>&1
if grep -E 'error TS1[0-9]{3}:' .said; then exit 1; fi
test -f "$0" || { cat .said; exit 1; }"""
CHECK_R = "invisible(parse(commandArgs(TRUE)[1]))"


PACKAGE = "program"
RUN_PACKAGE = "import runpy\nrunpy.run_module({module!r}, run_name='__main__', alter_sys=True)\n"


class PythonRecipe(Recipe):
    def builds(self, limits: Limits) -> Iterator[Job]:
        entry, source = self._start
        command = [self.tool, "-I", "-c", CHECK_PYTHON, entry]
        yield Job(command, {entry: source}, limits, compiles_python=True)

    def command(self, built: str, limits: Limits, filling: int) -> list[str]:
        return [self.tool, as_path(self._start[0])]

    def files(self) -> Mapping[str, bytes]:
        files, (entry, source) = self.program.files, self._start
        if entry == self.program.entry:
            return files
        return {**files, **{f"{PACKAGE}/{name}": files[name] for name in files}, entry: source}

    @cached_property
    def _start(self) -> tuple[str, bytes]:
        """The file that Python is given. An entry with relative imports runs in a package."""
        entry, source = self.program.entry, self.program.source
        if re.search(rb"from\s+\.", source):
            modules = imported_modules(text_of(source), self.program.language)
            if any(module.startswith(".") for module in modules):
                module = f"{PACKAGE}.{entry.rpartition('.')[0].replace('/', '.')}"
                return f".{PACKAGE}.py", RUN_PACKAGE.format(module=module).encode()
        return entry, source

    def script(self, build_output: bytes) -> Script:
        libraries = in_stages(libraries_for(self.program))
        return Script(build_output, libraries, shadowed_by(self.program))


class JavaScriptRecipe(Recipe):
    def builds(self, limits: Limits) -> Iterator[Job]:
        yield Job([self.tool, "--check", as_path(self._entry)], self.files(), limits)

    def command(self, built: str, limits: Limits, filling: int) -> list[str]:
        return [self.tool, _heap(limits), as_path(self._entry)]

    def files(self) -> dict[str, bytes]:
        return {**self.program.files, self._entry: self.program.source}

    @cached_property
    def _entry(self) -> str:
        """An ES module is named as one, since `node --check` passes any `.js` file that is."""
        stem, _, extension = self.program.entry.rpartition(".")
        code = bare_code(text_of(self.program.source), self.program.language)
        if extension.lower() == "js" and re.search(ES_MODULE, code, re.M):
            extension = "mjs"
        return f"{stem}.{extension.lower()}"  # Node does not know `.JS`.


class TypeScriptRecipe(Recipe):
    def builds(self, limits: Limits) -> Iterator[Job]:
        files = {**self.program.files, f"{self._stem}.ts": self.program.source}
        sources = [f"./{name}" for name in files if name.endswith((".ts", ".js"))]
        compiler = [self.tool, *TRANSPILING, *self.program.flags, *sources]
        command = ["/bin/sh", "-c", TRANSPILE, f"{OUTPUT_FOLDER}/{self._stem}.js", *compiler]
        yield Job(command, files, limits, builds=True)

    def command(self, built: str, limits: Limits, filling: int) -> list[str]:
        node = os.path.abspath(shutil.which("node") or "node")
        return [node, _heap(limits), "--enable-source-maps", f"{built}/{self._stem}.js"]

    @property
    def _stem(self) -> str:
        return self.program.entry.rpartition(".")[0]


class RRecipe(Recipe):
    def builds(self, limits: Limits) -> Iterator[Job]:
        options = ["--vanilla", "--default-packages=base", "-e", CHECK_R]
        yield Job([self.tool, *options, as_path(self.program.entry)], self.files(), limits)

    def command(self, built: str, limits: Limits, filling: int) -> list[str]:
        return [self.tool, "--vanilla", as_path(self.program.entry)]


def _heap(limits: Limits) -> str:
    return f"--max-old-space-size={limits.memory_bytes * 3 // 4 // MIB}"
