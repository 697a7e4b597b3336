"""Python, JavaScript and R, whose only build step is a check of the syntax."""

from grader.run.job import Job, Script
from grader.run.limits import MIB, Limits
from grader.run.preload import in_stages, libraries_for, shadowed_by
from grader.run.recipes.recipe import Recipe, as_path

CHECK_PYTHON = """import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")"""
CHECK_R = "invisible(parse(commandArgs(TRUE)[1]))"


class PythonRecipe(Recipe):
    def build(self, limits: Limits) -> Job:
        command = [self.tool, "-I", "-c", CHECK_PYTHON, self.program.entry]
        return Job(command, {self.program.entry: self.program.source}, limits, compiles_python=True)

    def command(self, built: str, limits: Limits) -> list[str]:
        return [self.tool, as_path(self.program.entry)]

    def script(self, build_output: bytes) -> Script:
        libraries = in_stages(libraries_for(self.program))
        return Script(build_output, libraries, shadowed_by(self.program))


class JavaScriptRecipe(Recipe):
    def build(self, limits: Limits) -> Job:
        return Job([self.tool, "--check", as_path(self._entry())], self.files(), limits)

    def command(self, built: str, limits: Limits) -> list[str]:
        heap = f"--max-old-space-size={limits.memory_bytes * 3 // 4 // MIB}"
        return [self.tool, heap, as_path(self._entry())]

    def files(self) -> dict[str, bytes]:
        return {**self.program.files, self._entry(): self.program.source}

    def _entry(self) -> str:
        stem, _, extension = self.program.entry.rpartition(".")
        return f"{stem}.{extension.lower()}"  # Node does not know `.JS`.


class RRecipe(Recipe):
    def build(self, limits: Limits) -> Job:
        options = ["--vanilla", "--default-packages=base", "-e", CHECK_R]
        return Job([self.tool, *options, as_path(self.program.entry)], self.files(), limits)

    def command(self, built: str, limits: Limits) -> list[str]:
        return [self.tool, "--vanilla", as_path(self.program.entry)]
