"""The languages that the grader knows by itself."""

import re
from collections.abc import Iterable

from grader.languages.language import QUOTES, SLASH_COMMENTS, Language
from grader.languages.lexer import without_comments

_TRIPLE_QUOTES = r'"""(?:\\.|[^\\])*?(?:"""|\Z)'
_C_KEYWORDS = """auto bool break case char const continue default do double else enum extern false
    float for goto if inline int long register return short signed sizeof static struct switch true
    typedef union unsigned void volatile while"""
_C_READS = ("fgets", "getchar", "getline", "gets", "scanf", "stdin")
_C_INPUTS = ("scanf", "scanf_s", "getchar", "gets", "stdin", "read", "argv")
_INCLUDE = r'^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"'
_LIBRARY_INCLUDE = r"#[ \t]*include[ \t]*<.*>"
# What the preprocessor drops is no code either.
_C_COMMENTS = (
    r"(?://|#[ \t]*(?:warning|error|pragma[ \t]+(?:message|region|mark))\b)(?:\\\r?\n|[^\r\n])*"
    r"|/\*.*?(?:\*/|\Z)|#[ \t]*if[ \t]+0[ \t]*\r?\n.*?(?:#[ \t]*(?:endif|else|elif)|\Z)"
)
# The last choice of a quote leaves alone the `'` that separates digits, as in 1'000.
_C_STRINGS = (
    r'(?<![^\W8uUL])R"(?P<fence>[^\s()\\]{0,16})\(.*?(?:\)(?P=fence)"|\Z)'
    r"""|"(?:\\.|[^"\\\n])*"?|(?<![0-9a-fA-F])'(?:\\.|[^'\\\n])*'?|'(?:\\.|[^'\\\n])'(?!\d)"""
)
# A slash starts a regular expression where no value stands before it.
_JAVASCRIPT_PATTERN = (
    r"(?:(?<=[(,=:!&|?\[])|(?<=[(,=:!&|?\[] )|(?<=return )|(?<==> ))"
    r"/(?![*/])(?:\\.|\[(?:\\.|[^\]\\\n]){0,200}\]|[^/\\\n\[]){1,200}/"
)

PYTHON = Language(
    name="Python",
    extensions=(".py", ".pyw"),
    tool="python3",
    sample="pass\n",
    strings="|".join([_TRIPLE_QUOTES, _TRIPLE_QUOTES.replace('"', "'"), QUOTES]),
    keywords=frozenset(
        """False None True and as assert async await break class continue def del elif else except
        finally for from global if import in is lambda nonlocal not or pass raise return try while
        with yield""".split()
    ),
    ends_statements_at_lines=True,
    reads=("stdin",),
    prompting_reads=("input",),
    indents_blocks=True,
    signature=r"^[ \t]*(?:def \w+\(.*:|import \w+$|from [\w.]+ import |print\(|.*=.*\binput\()",
    defining=("import", "from", "def", "class", "async", "@", "pass"),
    main_guard="__name__",
    inputs=("input", "stdin", "fileinput", "open", "argv"),
    imports_by_module=True,
    module_files=(".py", "/__init__.py"),
    missing_library=r"No module named '([\w.]+)'",
    loads_library="import {}",
    out_of_memory=("MemoryError", "Cannot allocate memory"),
)
C = Language(
    name="C",
    extensions=(".c",),
    tool="gcc",
    sample="#include <stdio.h>\nint main(void) {}\n",
    comments=_C_COMMENTS,
    strings=_C_STRINGS,
    keywords=frozenset(_C_KEYWORDS.split()),
    reads=_C_READS,
    signature=r"^[ \t]*#[ \t]*include[ \t]*<\w+\.h>|^(?:int|void)\s+main\s*\(",
    starts_at_main=True,
    inputs=_C_INPUTS,
    imports=_INCLUDE,
    library_imports=_LIBRARY_INCLUDE,
    missing_library=r"fatal error: ([\w./-]+): No such file",
    loads_library="#include <{}>",
    headers=(".h",),
    links="symbols",
    buffers_pipes=True,
    has_ternary=True,
)
CPP = Language(
    name="C++",
    extensions=(".cpp", ".cc", ".cxx", ".c++"),
    tool="g++",
    sample="#include <cstdio>\nint main() {}\n",
    comments=_C_COMMENTS,
    strings=_C_STRINGS,
    keywords=frozenset(
        f"""{_C_KEYWORDS} catch class constexpr delete friend namespace new nullptr operator private
        protected public template this throw try typename using virtual""".split()
    ),
    own_symbols=("::",),
    signature=r"^[ \t]*#[ \t]*include[ \t]*<(?:\w+|bits/.*)>|\bstd::|\busing namespace\b",
    starts_at_main=True,
    reads=(*_C_READS, "cin"),
    inputs=(*_C_INPUTS, "cin"),
    imports=_INCLUDE,
    library_imports=_LIBRARY_INCLUDE,
    missing_library=r"fatal error: ([\w./-]+): No such file",
    loads_library="#include <{}>",
    headers=(".h", ".hpp", ".hh", ".hxx", ".tpp", ".ipp", ".inl"),
    links="symbols",
    buffers_pipes=True,
    has_ternary=True,
    out_of_memory=("std::bad_alloc",),
    advised_mib=384,
)
JAVA = Language(
    name="Java",
    extensions=(".java",),
    tool="javac",
    sample="public class Sample { public static void main(String[] arguments) {} }\n",
    comments=SLASH_COMMENTS,
    strings=f"{_TRIPLE_QUOTES}|{QUOTES}",
    keywords=frozenset(
        """abstract boolean break byte case catch char class continue default do double else enum
        extends false final finally float for if implements import instanceof int interface long new
        null package private protected public return short static super switch this throw throws
        true try var void while""".split()
    ),
    own_symbols=("::",),
    signature=r"\bstatic\b.*\bvoid\s+main\s*\(|\bSystem\.out\.|^import java\.",
    starts_at_main=True,
    reads=tuple("next nextDouble nextFloat nextInt nextLine nextLong readLine".split()),
    inputs=("in", "console"),
    library_imports=r"\bimport\b.*",
    links="types",
    missing_library=r"error: package ([\w.]+) does not exist",
    loads_library="import {}.*;",
    joins_reads=True,
    has_ternary=True,
    stub="throw new UnsupportedOperationException();",
    out_of_memory=("java.lang.OutOfMemoryError",),
    starting_mib=48,
    starting_seconds=0.25,
    extra_seconds=1.0,
    advised_mib=256,
)
JAVASCRIPT = Language(
    name="JavaScript",
    extensions=(".js", ".mjs", ".cjs"),
    tool="node",
    sample="0;\n",
    comments=rf"\A#![^\r\n]*|{SLASH_COMMENTS}",
    strings=rf"{QUOTES}|`(?:\\.|[^`\\])*`?|{_JAVASCRIPT_PATTERN}",
    keywords=frozenset(
        """async await break case catch class const continue default delete do else export extends
        false finally for function if import in instanceof let new null of return static super
        switch this throw true try typeof var void while yield""".split()
    ),
    reads=("readFileSync", "readSync", "stdin"),
    prompting_reads=("prompt", "question"),
    signature=r"\bconsole\.log\(|\bprocess\.std|^[ \t]*(?:const|let|var) .*\brequire\(",
    defining=("import", "export", "function", "class", "async", "const", "let", "var"),
    main_guard="module",
    has_ternary=True,
    prints=("console", "stdout", "exit", "assert"),
    inputs=("stdin", "readFileSync", "readSync", "prompt", "argv"),
    imports=r"""\b(?:require|from|import)[ \t(]*["'`](\.[^"'`\n]*)["'`]""",
    library_imports=r"""\b(?:require|from|import)[ \t(]*["'`][^."'`][^"'`\n]*""",
    module_files=("", ".js", ".json", "/index.js"),
    missing_library=r"Cannot find (?:module|package) '([\w@][\w./-]*)'",
    loads_library="require('{}');",
    project_files=("package.json",),
    out_of_memory=("heap out of memory", "Array buffer allocation failed"),
    starting_mib=48,
    starting_seconds=0.1,
)
R = Language(
    name="R",
    extensions=(".r",),
    tool="Rscript",
    sample="0\n",
    strings=r""""(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?|`[^`\n]*`""",
    keywords=frozenset(
        "FALSE NA NULL TRUE break else for function if in next repeat while".split()
    ),
    ends_statements_at_lines=True,
    reads=("readLines", "scan"),
    prompting_reads=("readline",),
    signature=r"^[ \t]*[\w.]+ *<- *\S|\breadLines\(|^[ \t]*cat\(",
    own_symbols=("<<-", "<-", "::"),
    main_guard="nframe",
    prints=("cat", "print", "writeLines", "quit", "stopifnot"),
    inputs=("readLines", "readline", "scan", "stdin", "file", "commandArgs"),
    imports=r"""\bsource\(\s*(?:file\s*=\s*)?["']([^"'\n]+)["']""",
    library_imports=r"\b(?:library|require)\(.*?\)",
    missing_library=r"there is no package called .([\w.]+)",
    loads_library="library({})",
    out_of_memory=("cannot allocate",),
    starting_mib=56,
    starting_seconds=0.25,
    extra_seconds=1.0,
    advised_mib=256,
)

TYPESCRIPT = JAVASCRIPT._replace(
    name="TypeScript",
    extensions=(".ts",),
    tool="tsc",
    other_tools=("node",),
    tool_parts=("package.json", "dist", "node_modules", "../@typescript"),
    keywords=JAVASCRIPT.keywords | {"abstract", "declare", "enum", "interface", "type"},
    signature=r"\b(?:const|let) \w+: \w|\bfunction \w+\(\w+: \w|^interface \w+ \{",
    defining=(*JAVASCRIPT.defining, "abstract", "declare", "enum", "interface", "type"),
    module_files=("", ".ts", ".js", ".json", "/index.ts"),
    project_files=(),
    advised_mib=384,
)
GO = Language(
    name="Go",
    extensions=(".go",),
    tool="go",
    sample="package main\n\nfunc main() {}\n",
    asks_for_home=("env", "GOROOT"),
    tool_parts=("VERSION", "go.env", "pkg", "src"),
    comments=SLASH_COMMENTS,
    strings=f"{QUOTES}|`[^`]*`?",
    keywords=frozenset(
        """break case const continue default defer else false for func go goto if import interface
        map nil package range return select struct switch true type var""".split()
    ),
    ends_statements_at_lines=True,
    signature=r"^func main\(\)",
    starts_at_main=True,
    reads=("Scan", "Scanf", "Scanln", "Fscan", "Fscanf", "ReadString"),
    inputs=("Scan", "Scanf", "Scanln", "Stdin", "Args"),
    library_imports=r"\bimport\s*(?:\([^)]*|.*)",
    links="folder",
    stub='panic("not written")',
    out_of_memory=("out of memory", "cannot allocate memory"),
    advised_mib=512,
)
RUST = Language(
    name="Rust",
    extensions=(".rs",),
    tool="rustc",
    sample="fn main() {}\n",
    other_tools=("cc",),
    asks_for_home=("--print", "sysroot"),
    builds=tuple(
        (
            "rustc",
            f"--edition={year}",
            "--crate-name=program",
            "-Awarnings",
            "-o{program}",
            "{file}",
        )
        for year in (2021, 2015)  # Cargo's projects, and then what VPL takes.
    ),
    run=("{program}",),
    comments=r"//[^\r\n]*|/\*(?:/\*.*?(?:\*/|\Z)|.)*?(?:\*/|\Z)",  # One may hold another.
    strings=r"""\br(?P<fence>#{0,8})".*?(?:"(?P=fence)|\Z)|"(?:\\.|[^"\\])*"?|'(?:\\.[^']{0,8}|[^'\\])'""",
    keywords=frozenset(
        """as break const continue else enum false fn for if impl in let loop match mod mut pub ref
        return self static struct trait true type use where while""".split()
    ),
    own_symbols=("::",),
    signature=r"^fn main\(\)",
    starts_at_main=True,
    reads=("read_line", "stdin"),
    inputs=("stdin", "args"),
    stub="todo!()",
    imports=r"^[ \t]*(?:pub[ \t]+)?mod[ \t]+(\w+)[ \t]*;",
    library_imports=r"\buse\s+(?:std|core|alloc)\b[^;]*",
    module_files=(".rs", "/mod.rs"),
    out_of_memory=("memory allocation of",),
    advised_mib=512,
)

LANGUAGES = (PYTHON, C, CPP, JAVA, JAVASCRIPT, R, TYPESCRIPT, GO, RUST)
EXTENSIONS = {extension: language for language in LANGUAGES for extension in language.extensions}
_HEADERS = frozenset(extension for language in LANGUAGES for extension in language.headers)


def extension_of(file_name: str) -> str:
    """In lower case, with its dot. Empty for a name that has none."""
    stem, dot, ending = file_name.rpartition("/")[2].rpartition(".")
    return dot + ending.lower() if stem else ""


def language_of(file_name: str, further: Iterable[Language] = ()) -> Language | None:
    """The language that a file's name tells, among a course's `further` ones and the known ones."""
    extension = extension_of(file_name)
    for language in further:
        if extension in language.extensions:
            return language
    return EXTENSIONS.get(extension)


def language_named(name: str, further: Iterable[Language] = ()) -> Language | None:
    """The language that people call so: `C++`, `cpp` and `.cc` are one."""
    for language in (*further, *LANGUAGES):
        if name.casefold() == language.name.casefold():
            return language
    return language_of(f"name.{name.lstrip('.')}", further)


def language_in(text: str) -> Language | None:
    """The language of code that came without a file name. None if the text shows none."""
    # Each before those whose signature its own code may hold, as C++ may hold C's.
    for language in (GO, RUST, JAVA, CPP, C, TYPESCRIPT, JAVASCRIPT, R, PYTHON):
        if re.search(language.signature, without_comments(text, language), re.M):
            return language
    return None


def is_source(file_name: str) -> bool:
    """Whether the file is a program's or a header."""
    extension = extension_of(file_name)
    return extension in EXTENSIONS or extension in _HEADERS
