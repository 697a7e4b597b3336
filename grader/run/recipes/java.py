"""Java, whatever the file, its public class and its package are called."""

import os
import re
from binascii import a2b_base64, b2a_base64
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from grader.languages.known import JAVA
from grader.languages.outline import Outline
from grader.languages.text import text_of
from grader.run.backend.job import Job
from grader.run.limits import MIB, Limits
from grader.run.recipes.cache import run_tool
from grader.run.recipes.java_sources import TRAINING, WARM_COMPILER
from grader.run.recipes.recipe import Recipe
from grader.run.worker.wire import OUTPUT_FOLDER

# For a quick start. Only G1 maps the archived heap, and relocating an archive takes 10 ms.
VM_OPTIONS = """-XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions -XX:+UseG1GC
    -XX:ArchiveRelocationMode=0 -XX:TieredStopAtLevel=1 -XX:CompileThresholdScaling=10 -Xms16m
    -XX:-UsePerfData -XX:-UseContainerSupport -XX:ActiveProcessorCount=1 -Xlog:disable -Xss64m
    -XX:+DisableAttachMechanism -Duser.language=en -Duser.country=US -Dfile.encoding=UTF-8
    -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -Djava.io.tmpdir=.""".split()
# Joining strings in line spares each run the start-up of invokedynamic.
COMPILER_OPTIONS = "-proc:none -encoding UTF-8 -nowarn -Xmaxerrs 20 -XDstringConcat=inline".split()
COMPILER = ["-cp", ".", "com.sun.tools.javac.Main", *COMPILER_OPTIONS]
LONGEST_CLASS_NAME = 240  # Longer ones may not fit the name of a file.
DEEPEST_PACKAGE = 12
VM_OVERHEAD = 96 * MIB


class JavaRecipe(Recipe):
    def builds(self, limits: Limits) -> Iterator[Job]:
        """First every source. Then the compiler looks up only those that the entry needs."""
        sources = {path: self.program.files[name] for path, name in self._paths.items()}
        if classes := self._compile_warm(sources):
            yield Job(["/bin/sh", "-c", ":"], classes, limits, builds=True)  # Only keeps them.
        compiler = [*self._vm(limits), *COMPILER, *self.program.flags, "-d", OUTPUT_FOLDER]
        yield Job([*compiler, *sources], sources, limits, builds=True)
        if len(sources) > 1:
            first = [
                path for path in sources if self._paths[path] in (self.program.entry, self._main)
            ]
            yield Job([*compiler, "-sourcepath", ".", *first], sources, limits, builds=True)

    def command(self, built: str, limits: Limits, filling: int) -> list[str]:
        return [*self._vm(limits), "-enableassertions", "-cp", built, self._main_class]  # As VPL.

    def files(self) -> dict[str, bytes]:
        return self.data_files()

    @cached_property
    def _outlines(self) -> dict[str, Outline]:
        """Of each source, the entry first."""
        return {name: Outline(text_of(self.program.files[name]), JAVA) for name in self.sources()}

    @cached_property
    def _paths(self) -> dict[str, str]:
        """Each source by the path that the compiler insists on."""
        paths: dict[str, str] = {}
        for name, outline in self._outlines.items():
            if outline.types or name == self.program.entry:
                title = [*outline.public_types, *outline.types, "Main"][0]
                parts = re.findall(r"[\w$]{1,200}", outline.package)[:DEEPEST_PACKAGE]
                parts += re.findall(r"[\w$]{1,200}", title)[:1] or ["Main"]
                paths.setdefault("/".join(parts) + ".java", name)
        return paths

    @cached_property
    def _main(self) -> str:
        """The source with `main`. The entry may be a class that the exercise's own file calls."""
        programs = (name for name, outline in self._outlines.items() if outline.is_program)
        return next(programs, self.program.entry)

    @cached_property
    def _main_class(self) -> str:
        outline = self._outlines[self._main]
        names = ["$".join(owners) for owners in outline.main_owners if owners]
        names.sort(key=lambda name: name not in outline.public_types)
        name = [*names, *outline.public_types, *outline.types, "Main"][0]
        return f"{outline.package}.{name}".lstrip(".")

    @cached_property
    def _java(self) -> str:
        folder, name = os.path.split(os.path.realpath(self.tool))
        return os.path.join(folder, name.replace("javac", "java"))

    @cached_property
    def _cached(self) -> Path | None:
        """A folder with a class-data archive and the warm compiler."""
        what = repr([VM_OPTIONS, TRAINING, WARM_COMPILER])
        return self.toolbox.cache.get(self.tool, what, self._fill_cache, worth=3)

    def _compile_warm(self, sources: dict[str, bytes]) -> dict[str, bytes]:
        """The class files. On any failure there are none, and the real compiler has the say."""
        if self.program.flags or self._cached is None or self.toolbox.resident is None:
            return {}
        command = [*self._vm(Limits()), "-cp", str(self._cached), "WarmCompiler", *COMPILER_OPTIONS]
        parts = [
            part for name, source in sources.items() for part in (name.encode(), source + b" ")
        ]
        question = b" ".join(b2a_base64(part, newline=False) for part in parts)
        answer = [a2b_base64(word) for word in self.toolbox.resident.ask(command, question).split()]
        if any(len(name) > LONGEST_CLASS_NAME for name in answer[::2]):
            return {}
        return {
            f"{OUTPUT_FOLDER}/{name.decode().replace('.', '/')}.class": code
            for name, code in zip(answer[::2], answer[1::2], strict=True)
        }

    def _vm(self, limits: Limits) -> list[str]:
        heap = max(limits.memory_bytes - VM_OVERHEAD, limits.memory_bytes // 3) // MIB
        archive = [f"-XX:SharedArchiveFile={self._cached}/classes.jsa"] if self._cached else []
        return [self._java, *VM_OPTIONS, *archive, f"-Xmx{heap}m"]

    def _fill_cache(self, folder: Path, entry: Path) -> None:
        (folder / "Training.java").write_bytes(TRAINING)
        (folder / "WarmCompiler.java").write_bytes(WARM_COMPILER)
        sources = ["Training.java", "WarmCompiler.java"]
        vm = [self._java, *VM_OPTIONS]
        run_tool([*vm, "-XX:DumpLoadedClassList=compiling", *COMPILER, *sources], folder)
        run_tool([*vm, "-XX:DumpLoadedClassList=running", "Training"], folder)
        lines = [
            re.sub(r" id: \d+$", "", line)
            for name in ("running", "compiling")
            for line in (folder / name).read_text().splitlines()
            if "Training" not in line
        ]
        (folder / "classes").write_text("\n".join(dict.fromkeys(lines)) + "\n")
        dump = ["-Xshare:dump", "-XX:SharedClassListFile=classes"]
        run_tool([self._java, *dump, "-Xmx256m", "-XX:SharedArchiveFile=classes.jsa"], folder)
