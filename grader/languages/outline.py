"""What a source file defines, and what happens when it runs, as far as its tokens show."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, takewhile

from grader.languages.language import Language
from grader.languages.lexer import NESTING, Token, tokens

Statement = list[Token]

_ASSIGNING = ("=", "<-", "<<-")
_TYPE_WORDS = ("class", "struct", "union", "enum", "interface", "record")
_FUNCTION_WORDS = ("lambda", "function", "=>")
_NOT_FUNCTIONS = ("__attribute__", "__declspec", "alignas", "decltype")


class Outline:
    """The names of one file. It is made for any text, whether or not that compiles."""

    def __init__(self, text: str, language: Language) -> None:
        self.language = language
        self.definitions: dict[str, set[str]] = defaultdict(set)  # And the names that each uses.
        self.types: list[str] = []  # The outermost classes and the like.
        self.public_types: list[str] = []
        self.main_owners: list[tuple[str, ...]] = []  # The classes around each `main`.
        self.package = ""
        self.start: set[str] | None = None  # What it uses as the entry. None if it does nothing.
        self.on_import: set[str] | None = None  # The same, when another file imports it.
        self.assigned: set[str] = set()  # What its outermost assignments use as it loads.
        self._declared: set[str] = set()
        self._tokens = [token for token in tokens(text, language) if token.kind != "comment"]
        if language.starts_at_main:
            self._read_declarations()
        else:
            for statement in _top_statements(self._tokens, text, language):
                self._read_statement(statement)

    @property
    def is_program(self) -> bool:
        """Whether it has a `main`, or does something beyond defining names."""
        return self.start is not None

    @property
    def names(self) -> set[str]:
        return {token.text for token in self._tokens if token.kind == "name"}

    @property
    def wanted(self) -> set[str]:
        """The functions and variables that it calls or declares, and does not define."""
        called = {name.text for name, after in pairwise(self._tokens) if after.text == "("}
        return (called | self._declared) - self.definitions.keys()

    def _read_statement(self, statement: Statement) -> None:
        """One of a script's outermost statements."""
        first, language = statement[0], self.language
        used = _used_names(statement)
        if first.text in language.defining or first.kind == "string":
            names = (token.text for token in statement if token.kind == "name")
            targets = _targets(statement) or [n for n in names if n not in language.keywords][:1]
        elif first.text in language.keywords or not (targets := _targets(statement)):
            self.start = (self.start or set()) | used
            if language.main_guard not in used:
                self.on_import = (self.on_import or set()) | used
            return
        for name in targets:
            self.definitions[name] |= used
        if _targets(statement):
            at_once = takewhile(lambda token: token.text not in _FUNCTION_WORDS, statement)
            self.assigned |= _used_names(list(at_once)) - set(targets)

    def _read_declarations(self) -> None:
        """The functions, variables and types of a language such as C or Java."""
        stream = self._without_directives()
        owners: list[str] = []
        head: Statement = []
        for token in stream:
            if token.text == "{" and (_function_name(head, self.language) or _targets(head)):
                self._define(head, list(_block(stream)), owners)
            elif token.text == "{":
                self._open_type(head, owners)
            elif token.text == ";":
                self._declare(head)
            elif token.text == "}":
                del owners[-1:]
            else:
                head.append(token)
                continue
            head = []

    def _without_directives(self) -> Iterator[Token]:
        """The tokens without line ends and the preprocessor's lines, whose macros are noted."""
        directive: Statement = []
        depth, language = 0, self.language
        for token in self._tokens:
            if token.kind != "newline":
                if directive or (token.text == "#" and language.headers):
                    directive.append(token)
                else:
                    depth += (token.text == "(") - (token.text == ")")
                    yield token
            elif language.ends_statements_at_lines and depth == 0:
                yield token._replace(kind="symbol", text=";")
            elif directive and directive[-1].text != "\\":
                if len(directive) > 2 and directive[1].text == "define":
                    self.definitions[directive[2].text] |= _used_names(directive)
                directive = []

    def _define(self, head: Statement, body: Statement, owners: list[str]) -> None:
        name, used = _function_name(head, self.language), _used_names(body)
        for defined in [name] if name else _targets(head):
            self.definitions[defined] |= used
        if name == "main":
            self.main_owners.append(tuple(filter(None, owners)))
            self.start = (self.start or set()) | used

    def _open_type(self, head: Statement, owners: list[str]) -> None:
        """A block that is no function: a class, a namespace or the like."""
        names = [name.text for word, name in pairwise(head) if word.text in _TYPE_WORDS]
        if names and not any(owners):
            self.types.append(names[-1])
            self.public_types += names[-1:] if any(word.text == "public" for word in head) else []
        owners.append(names[-1] if names else "")

    def _declare(self, head: Statement) -> None:
        """A statement that ends in `;`, outside any function."""
        words = [token.text for token in head]
        if words[:1] == ["package"]:
            self.package = "".join(words[1:])
        elif name := _function_name(head, self.language):
            self._declared.add(name)
        elif "extern" in words and "=" not in words:
            self._declared.update(_variables(head))
        elif words[:1] not in (["import"], ["using"]):
            for name in _variables(head):
                self.definitions[name] |= _used_names(head)


def reads_input(start: Iterable[str], outlines: Sequence[Outline]) -> bool:
    """Whether code that uses these names comes to read, through what the files define."""
    return not names_reached(start, outlines).isdisjoint(outlines[0].language.inputs)


def names_reached(start: Iterable[str], outlines: Sequence[Outline]) -> set[str]:
    """These names, and all that their definitions come to use."""
    language = outlines[0].language
    # Another file's `main` is its own test, unless a script calls it by name.
    reached, waiting = {"main"} if language.starts_at_main else set(), list(start)
    while waiting:
        if (name := waiting.pop()) not in reached:
            reached.add(name)
            for outline in outlines:
                waiting += outline.definitions.get(name, ())
    return reached


def top_statements(text: str, language: Language) -> Iterator[Statement]:
    """A script's outermost statements."""
    stream = (token for token in tokens(text, language) if token.kind != "comment")
    return _top_statements(stream, text, language)


def _top_statements(stream: Iterable[Token], text: str, language: Language) -> Iterator[Statement]:
    statement: Statement = []
    depth, has_line_ended = 0, False
    for token in stream:
        if token.kind == "newline":
            has_line_ended = True
            continue
        if statement and depth == 0:
            last = statement[-1]
            if language.indents_blocks:
                is_new = text[token.start - 1] == "\n" and last.text != "\\"
            else:
                is_new = last.text == ";" or (has_line_ended and not _goes_on(last, token))
            if is_new:
                yield statement
                statement = []
        statement.append(token)
        depth, has_line_ended = max(depth + NESTING.get(token.text, 0), 0), False
    if statement:
        yield statement


def _goes_on(last: Token, following: Token) -> bool:
    """Whether a statement goes on past a line's end."""
    is_unfinished = last.kind == "symbol" and last.text not in (")", "]", "}", "++", "--")
    is_sequel = following.text in ("else", "catch", "finally")
    return (
        is_unfinished
        or is_sequel
        or (following.kind == "symbol" and following.text not in ("(", "["))
    )


def _block(stream: Iterator[Token]) -> Iterator[Token]:
    """The tokens up to the `}` that closes an open block."""
    depth = 1
    for token in stream:
        depth += (token.text == "{") - (token.text == "}")
        if depth == 0:
            return
        yield token


def _outermost(statement: Statement) -> Iterator[Token]:
    """The tokens that stand in no brackets, with the opening brackets."""
    depth = 0
    for token in statement:
        if depth == 0:
            yield token
        depth = max(depth + NESTING.get(token.text, 0), 0)


def _targets(statement: Statement) -> list[str]:
    """The names before an assignment's sign. None for any other statement."""
    for token in _outermost(statement):
        if token.text in _ASSIGNING:
            left = [each for each in statement if each.start < token.start]
            names = [each.text for each in left if each.kind == "name"]
            return [] if {"def", "class", "function"}.intersection(names) else names
    return []


def _function_name(head: Statement, language: Language) -> str:
    """The name that a declaration gives to a function. Empty if it declares something else."""
    words = ["", "", *(token.text for token in _outermost(head))]
    for before, name, sign in zip(words, words[1:], words[2:], strict=False):
        if name == "operator":
            return name
        if sign == "=":
            break
        is_name = name not in _NOT_FUNCTIONS and name not in language.keywords
        if is_name and (before == "fn" or (sign == "(" and before not in ("@", "record"))):
            return name
    return ""


def _variables(head: Statement) -> list[str]:
    """The names that a declaration gives to variables."""
    names, is_value = [], False
    for token, after in pairwise([*_outermost(head), Token("symbol", ",", 0, 0)]):
        if not is_value and token.kind == "name" and after.text in ("=", ",", "["):
            names.append(token.text)
        is_value = token.text == "=" or (is_value and token.text != ",")
    return names


def _used_names(statement: Statement) -> set[str]:
    """The names that it reads or calls. `input=` names a parameter, and reads nothing."""
    following = [*(token.text for token in statement[1:]), ""]
    pairs = zip(statement, following, strict=False)
    return {token.text for token, after in pairs if token.kind == "name" and after != "="}
