"""The record that holds all that the grader knows of a programming language."""

from typing import Literal, NamedTuple

# Patterns for the lexer. An unclosed comment or literal runs to the end of its line or file, so
# that no text is scanned twice.
HASH_COMMENT = r"#[^\r\n]*"
SLASH_COMMENTS = r"//[^\r\n]*|/\*.*?(?:\*/|\Z)"
QUOTES = r""""(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?"""


class Language(NamedTuple):
    """Plain data, so that it can travel to a worker or into the hook."""

    name: str
    extensions: tuple[str, ...]  # In lower case, the usual one first.
    tool: str  # The compiler or interpreter, looked for on PATH.
    sample: str = (
        ""  # A program that must build. It tells a broken toolchain from a broken program.
    )
    other_tools: tuple[str, ...] = ()
    asks_for_home: tuple[str, ...] = ()  # Arguments that make the tool print where it is installed.
    tool_parts: tuple[str, ...] = ()  # What it reads there, beyond the usual library folders.
    # For a language without a recipe of its own. Each build is tried if those before it fail.
    builds: tuple[tuple[str, ...], ...] = ()
    run: tuple[str, ...] = ()

    comments: str = HASH_COMMENT
    strings: str = QUOTES
    keywords: frozenset[str] = frozenset()
    own_symbols: tuple[str, ...] = ()  # Operators that other languages would read as two.
    ends_statements_at_lines: bool = False
    indents_blocks: bool = False
    signature: str = ""  # A pattern that tells this language's code, where no file name does.

    starts_at_main: bool = False  # Otherwise a program runs from its first line.
    has_ternary: bool = False  # `a ? b : c`
    prints: tuple[str, ...] = ()  # The functions with which a script prints or ends.
    stub: str = ""  # The body of a function that is still to be written.
    reads: tuple[str, ...] = ()  # Names that read standard input.
    prompting_reads: tuple[str, ...] = ()  # Those that first print their argument.
    defining: tuple[str, ...] = ()  # How a script's statements start that only define names.
    main_guard: str = ""  # The name that a script tests, to act only when it is not imported.
    inputs: tuple[str, ...] = ()  # A program that uses none of these names gets no input.

    imports: str = ""  # A pattern whose group is the path of a file that the source needs.
    library_imports: str = ""  # A pattern for a statement that names libraries to load.
    imports_by_module: bool = False  # With Python's `import a.b`, in place of that pattern.
    module_files: tuple[str, ...] = ("",)  # What may follow such a path, to name the file.
    headers: tuple[str, ...] = ()  # Extensions of sources that are included, never run.
    missing_library: str = ""  # A pattern whose group is the library that an error says is missing.
    loads_library: str = ""  # A line that needs the library `{}`.
    project_files: tuple[str, ...] = ()  # The runtime reads these if they lie beside a program.
    links: Literal["", "symbols", "types", "folder", "names"] = ""  # What else ties files together.

    buffers_pipes: bool = False  # It shows a prompt before it reads only on a terminal.
    joins_reads: bool = False  # Its runtime reads all that is there, so a line at a time is a race.
    out_of_memory: tuple[str, ...] = ()  # What the runtime prints when it has none left.
    starting_mib: int = 0  # What the runtime takes before a program's first line.
    starting_seconds: float = 0.03
    extra_seconds: float = 0.0  # Added to the time limits, for a runtime that is slow to start.
    advised_mib: int = 128  # A VPL activity's limit that fits the hook, the compiler and a program.
