"""Any language whose record gives its commands, such as Rust or one that a course has added."""

import posixpath
import shutil
from collections.abc import Iterator, Sequence

from grader.run.backend.job import Job
from grader.run.limits import Limits
from grader.run.recipes.recipe import EXECUTABLE, Recipe, as_path
from grader.run.worker.wire import OUTPUT_FOLDER


class CommandRecipe(Recipe):
    """In a command, `{file}` is the entry, `{files}` all sources and `{program}` what is built."""

    def builds(self, limits: Limits) -> Iterator[Job]:
        for template in self.program.language.builds:
            tool, *rest = self._filled(template, OUTPUT_FOLDER)
            yield Job([tool, *rest, *self.program.flags], self.program.files, limits, builds=True)

    def command(self, built: str, limits: Limits, filling: int) -> list[str]:
        return self._filled(self.program.language.run, built)

    def _filled(self, template: Sequence[str], folder: str) -> list[str]:
        tool, *rest = template
        if tool == self.program.language.tool:
            tool = self.tool
        words: list[str] = []
        for word in [shutil.which(tool) or tool, *rest]:
            word = word.replace("{program}", posixpath.join(folder, EXECUTABLE))
            if word == "{files}":
                words += map(as_path, self.sources())
            else:
                words.append(word.replace("{file}", as_path(self.program.entry)))
        return words
