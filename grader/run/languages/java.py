"""Java, whatever the file, its public class and its package are called."""

import os
import re
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from grader.run.job import Job
from grader.run.languages.cache import run_tool
from grader.run.languages.recipe import Recipe
from grader.run.limits import MIB, Limits
from grader.run.program import Language, Program, language_of
from grader.run.source import bare_code, text_of
from grader.run.worker.wire import OUTPUT_FOLDER

VM_OPTIONS = """-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -XX:ActiveProcessorCount=1
    -XX:+DisableAttachMechanism -Xlog:disable -Xss64m -Duser.language=en -Duser.country=US
    -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8
    -Djava.io.tmpdir=. -Djava.awt.headless=true""".split()
# Joining strings in line spares each run the start-up of invokedynamic.
COMPILER = """-cp . com.sun.tools.javac.Main -proc:none -encoding UTF-8 -nowarn -Xmaxerrs 20
    -XDstringConcat=inline""".split()
VM_OVERHEAD = 96 * MIB
STRUCTURE = (
    r"(?P<public>\bpublic\b)|(?<![.\w$])(?:class|interface|enum|record)\s+(?P<type>[\w$]+)"
    r"|(?P<main>\bvoid\s+main\s*\()|[{};]"
)
# Running this loads the classes that exercises use, for the class-data archive.
TRAINING = b"""
import java.io.*;
import java.math.*;
import java.util.*;
import java.util.stream.*;

public class Training {
    public static void main(String[] arguments) throws IOException {
        new BufferedReader(new InputStreamReader(System.in));
        new StreamTokenizer(new StringReader("1")).nextToken();
        Scanner in = new Scanner("1 2.5 word 3\\nline\\n").useLocale(Locale.US);
        double sum = in.nextInt() + in.nextDouble() + in.next().length() + in.nextLong();
        System.out.printf("%d %.2f %s%n", 1, sum, in.nextLine() + in.hasNextLine());
        PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        out.println(String.format(Locale.US, "%5.1f", Double.parseDouble("0.5")));
        out.println(new java.text.DecimalFormat("0.00").format(sum));
        out.println(BigDecimal.ONE.divide(new BigDecimal("3"), 4, RoundingMode.HALF_UP));
        List<String> words = new ArrayList<>(Arrays.asList("b a".split("\\\\s+")));
        words.sort(Comparator.comparing(String::length).thenComparing(word -> word));
        out.println(words.stream().map(String::trim).collect(Collectors.joining(",")));
        out.println(words.stream().mapToInt(word -> word.length()).sum());
        Map<String, Integer> counts = new TreeMap<>();
        counts.merge(new StringTokenizer("a b").nextToken(), 1, Integer::sum);
        out.println(counts + " " + new PriorityQueue<>(words) + new LinkedList<>(words));
        out.flush();
    }
}
"""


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
    tool_name = "javac"
    sample = Program("Training.java", {"Training.java": TRAINING})
    out_of_memory = (b"java.lang.OutOfMemoryError",)
    startup_seconds = 1.0

    def build(self, limits: Limits) -> Job:
        sources = {name: text_of(source).encode() for name, source in self._sources.items()}
        command = [*self._vm(limits), *COMPILER, "-d", OUTPUT_FOLDER, *sources]
        return Job(command, sources, limits, builds=True)

    def command(self, built: str, limits: Limits) -> list[str]:
        return [*self._vm(limits), "-cp", built, self._main_class]

    def files(self) -> dict[str, bytes]:
        return self.data_files()

    @cached_property
    def _sources(self) -> dict[str, bytes]:
        """The entry first, and each file under the name that the compiler insists on."""
        entry, files = self.program.entry, self.program.files
        is_program = outline(files[entry]).main_class is not None
        sources: dict[str, bytes] = {}
        for name in [entry, *sorted(set(files) - {entry})]:
            if language_of(name) is Language.JAVA:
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
    def _archive(self) -> list[str]:
        what = f"{VM_OPTIONS} {TRAINING!r}"
        folder = self.cache.get(self.tool, what, self._make_archive, worth=3)
        return [f"-XX:SharedArchiveFile={folder / 'classes.jsa'}"] if folder else []

    def _vm(self, limits: Limits) -> list[str]:
        heap = max(limits.memory_bytes - VM_OVERHEAD, limits.memory_bytes // 3) // MIB
        return [self._java, *VM_OPTIONS, *self._archive, f"-Xmx{heap}m"]

    def _make_archive(self, folder: Path) -> None:
        (folder / "Training.java").write_bytes(TRAINING)
        vm = [self._java, *VM_OPTIONS]
        run_tool([*vm, "-XX:DumpLoadedClassList=compiling", *COMPILER, "Training.java"], folder)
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
