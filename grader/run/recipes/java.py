"""Java, whatever the file, its public class and its package are called."""

import os
import re
from binascii import a2b_base64, b2a_base64
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from grader.languages.known import JAVA, language_of
from grader.run.job import Job
from grader.run.limits import MIB, Limits
from grader.run.recipes.cache import run_tool
from grader.run.recipes.java_sources import TRAINING, WARM_COMPILER
from grader.run.recipes.recipe import Recipe
from grader.run.source import bare_code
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
VM_OVERHEAD = 96 * MIB
STRUCTURE = (
    r"(?P<public>\bpublic\b)|(?<![.\w$])(?:class|interface|enum|record)\s+(?P<type>[\w$]+)"
    r"|(?P<main>\bvoid\s+main\s*\()|[{};]"
)


class Outline(NamedTuple):
    public_class: str | None
    first_class: str | None
    main_class: str | None  # As the VM names it.


def outline(source: bytes) -> Outline:
    code = bare_code(source)
    package = re.search(r"\bpackage\s+([\w$.]+)\s*;", code)
    open_blocks: list[str] = []
    declared, is_public = "", False
    tops, public_tops, mains = [], [], []
    for token in re.finditer(STRUCTURE, code):
        if token["public"]:
            is_public = True
        elif token["type"]:
            declared = token["type"]
            if not open_blocks:
                tops.append(declared)
                public_tops += [declared] * is_public
        elif token["main"]:
            mains.append("$".join(open_blocks))
        else:
            if token[0] == "{":
                open_blocks.append(declared)
            elif token[0] == "}":
                del open_blocks[-1:]
            declared, is_public = "", False
    main = next((name for name in mains if name in public_tops), mains[0] if mains else None)
    if main and package:
        main = f"{package[1]}.{main}"
    return Outline(next(iter(public_tops), None), next(iter(tops), None), main)


class JavaRecipe(Recipe):
    def build(self, limits: Limits) -> Job:
        sources = self._sources
        if classes := self._compile_warm(sources):
            return Job(["/bin/sh", "-c", ":"], classes, limits, builds=True)  # Only keeps them.
        command = [*self._vm(limits), *COMPILER, "-d", OUTPUT_FOLDER, *sources]
        return Job(command, sources, limits, builds=True)

    def command(self, built: str, limits: Limits) -> list[str]:
        return [*self._vm(limits), "-enableassertions", "-cp", built, self._main_class]  # As VPL.

    def files(self) -> dict[str, bytes]:
        return self.data_files()

    @cached_property
    def _sources(self) -> dict[str, bytes]:
        """The entry first, and each file under the name that the compiler insists on."""
        entry, files = self.program.entry, self.program.files
        is_program = outline(files[entry]).main_class is not None
        sources: dict[str, bytes] = {}
        for name in [entry, *sorted(set(files) - {entry})]:
            if language_of(name) == JAVA:
                found = outline(files[name])
                if name == entry or not (is_program and found.main_class is not None):
                    title = found.public_class or found.first_class or "Main"
                    sources.setdefault(f"{title[:200]}.java", files[name])
        return sources

    @cached_property
    def _main_class(self) -> str:
        mains = (outline(source).main_class for source in self._sources.values())
        return next(filter(None, mains), next(iter(self._sources)).removesuffix(".java"))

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
        if self._cached is None or self.toolbox.resident is None:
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

    def _fill_cache(self, folder: Path) -> None:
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
