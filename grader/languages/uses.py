"""Where a source file uses a name, a module or a construct, such as a loop."""

import re
from collections.abc import Collection, Iterator
from functools import cached_property

from grader.languages.functions import Function, functions_in
from grader.languages.imports import imported_modules
from grader.languages.language import Language
from grader.languages.lexer import Token, bare_code, code_tokens, without_comments

_LOOPS = ("for", "while", "loop", "repeat")
_BRANCHES = ("if", "switch", "match")
_OWN_OBJECT = ("self", "this", "cls", "Self")
_BINDING_BEFORE = {"def", "as", "class", "lambda", "global", "nonlocal", "case"}
_BINDING_AFTER = {"=", ":=", "+=", "-=", "*=", "/=", "in"}
_IN_BRACES = r"\{((?:[^{}]|\{[^{}]*\})+)\}"


class Uses:
    """Each method gives the lines of a use. Comments and strings hold none."""

    def __init__(self, text: str, language: Language, *, skips_main: bool = False) -> None:
        self._language = language
        if skips_main and language.starts_at_main:
            text = _without_main(text, language)
        self._text = text
        self._tokens = code_tokens(text, language)
        self.functions = list(functions_in(self._tokens, text, language))
        self._formatted: dict[int, range] = {}  # For a string, the places of the code in it.
        for at, found in [(at, self._code_in(one)) for at, one in enumerate(self._tokens)]:
            self._formatted[at] = range(len(self._tokens), len(self._tokens) + len(found))
            self._tokens += found
        self._words = [*(token.text for token in self._tokens), "", "", ""]

    def loops(self) -> Iterator[int]:
        """Comprehensions too."""
        for at in self._keywords(_LOOPS):
            if "impl" not in self._language.keywords or "impl" not in self._line_before(at):
                yield self._tokens[at].line

    def conditionals(self) -> Iterator[int]:
        words = self._words
        places = [at for at in self._keywords(_BRANCHES) if words[at + 1] != "__name__"]
        if self._language.has_ternary:  # Not Java's `<?>`, nor TypeScript's `a?: b` and `a?.b`.
            signs = (
                at
                for at, word in enumerate(words)
                if word == "?" and words[at - 1] not in ("?", "<", ",")
            )
            places += [at for at in signs if words[at + 1] not in (":", ".", "?")]
        yield from (self._tokens[at].line for at in sorted(places))
        if self._language.indents_blocks:
            code = bare_code(self._text, self._language)
            matches = re.finditer(r"(?m)^[ \t]*match\b.*:\s+case\b", code)
            yield from (code.count("\n", 0, one.start()) + 1 for one in matches)

    def recursion(self, *, is_certain: bool) -> Iterator[int]:
        """Calls that lead back to their function. Overloads and other objects leave it in doubt."""
        calls = {one: list(self._calls_in(one, is_certain)) for one in self.functions}
        for function in self.functions:
            for at, callee in calls[function]:
                reached, waiting = set(), [callee]
                while waiting:
                    if (one := waiting.pop()) not in reached:
                        reached.add(one)
                        waiting += (next_one for _, next_one in calls[one])
                if function in reached:
                    yield self._tokens[at].line

    def imports(self, module: str) -> Iterator[int]:
        language = self._language
        bare = bare_code(self._text, language).split("\n")
        named = rf"(?<!\w){re.escape(module)}\b"
        for at, line in enumerate(without_comments(self._text, language).split("\n")):
            if language.imports_by_module:
                names = imported_modules(line, language) if "import" in bare[at] else ()
                if any(f"{name}.".startswith(f"{module}.") for name in names):
                    yield at + 1
            elif re.search(r"\b(?:import|include|require|use|library)\b", bare[at]):
                yield from [at + 1] if re.search(named, line) else []

    def mentions(self, code: str) -> Iterator[int]:
        """Of a run of tokens, such as `[::-1]` or `goto`."""
        wanted = [token.text for token in code_tokens(code, self._language)]
        for at, token in enumerate(self._tokens):
            if self._words[at : at + len(wanted)] == wanted:
                yield token.line

    def library_uses(self, name: str, own: Collection[str], *, is_method: bool) -> Iterator[int]:
        """Of a function or type that is not the student's. `own` are the functions that are."""
        words = self._words
        places = [at for at, word in enumerate(words) if word == name]
        plain = [at for at in places if words[at - 1] not in (".", "->")]
        is_own = name in own or any(map(self._is_parameter, plain))
        is_variable = not self._language.indents_blocks or any(map(self._is_bound, plain))
        for at in places:
            if at not in plain:
                is_own_method = name in own and (
                    self._is_method(name) or words[at - 2] in _OWN_OBJECT
                )
                is_use = (
                    words[at + 1] == "(" and not is_own_method and (is_method or name not in own)
                )
            elif is_method or (is_own and words[at - 2 : at] != ["std", "::"]):
                is_use = False
            else:
                is_use = self._is_call(at) or (not is_variable and self._is_value(at))
            if is_use:
                yield self._tokens[at].line

    def _code_in(self, token: Token) -> list[Token]:
        """The code in the braces of an f-string or a template, at the place of that string."""
        if token.kind != "string":
            return []
        prefix = self._text[max(token.start - 2, 0) : token.start]
        if self._language.indents_blocks and re.search(r"(?i)(?:fr?|rf)$", prefix):
            pieces = re.findall(_IN_BRACES, token.text.replace("{{", ""))
        else:
            pieces = re.findall(rf"\${_IN_BRACES}", token.text) if token.text[0] == "`" else []
        inner = (one for code in pieces for one in code_tokens(f"({code})", self._language))
        return [token._replace(kind=one.kind, text=one.text) for one in inner]

    def _keywords(self, wanted: Collection[str]) -> Iterator[int]:
        known = self._language.keywords or wanted
        for at, word in enumerate(self._words):
            if word in wanted and word in known and self._words[at - 1] not in (".", "#"):
                yield at

    def _line_before(self, at: int) -> set[str]:
        line = self._tokens[at].line
        return {token.text for token in self._tokens[max(at - 40, 0) : at] if token.line == line}

    def _calls_in(self, function: Function, is_certain: bool) -> Iterator[tuple[int, Function]]:
        """Its uses of the file's functions. If certain, not those of a function inside it."""
        inner = [one for one in self.functions if one.place in function.body]
        formatted = (place for at in function.body for place in self._formatted.get(at, ()))
        for at in (*function.body, *formatted):
            namesakes = self._named.get(self._words[at], []) if at not in self._places else []
            if not is_certain:
                yield from ((at, one) for one in namesakes)
            elif len(namesakes) == 1 and self._is_own_call(at):
                yield from [] if any(at in one.body for one in inner) else [(at, namesakes[0])]

    def _is_own_call(self, at: int) -> bool:
        """Whether it calls the file's function of that name, and not a library's or an object's."""
        name, before = self._words[at], self._words[at - 1]
        if self._words[at + 1] != "(" or before == "new":
            return False
        if before in (".", "->", "::"):
            return self._words[at - 2] in _OWN_OBJECT and self._is_method(name)
        return not (self._language.indents_blocks and self._is_method(name))

    @cached_property
    def _named(self) -> dict[str, list[Function]]:
        named: dict[str, list[Function]] = {}
        for function in self.functions:
            named.setdefault(function.name, []).append(function)
        return named

    @cached_property
    def _places(self) -> set[int]:
        return {function.place for function in self.functions}

    def _is_method(self, name: str) -> bool:
        """Whether a function of this name may be called on an object. Python's then take `self`."""
        firsts = (self._words[one.place + 2] for one in self._named.get(name, ()))
        return not self._language.indents_blocks or any(first in _OWN_OBJECT for first in firsts)

    def _is_parameter(self, at: int) -> bool:
        is_name = self._words[at - 1] not in ("=", ":", "->")  # Not a default value or a type.
        is_called = self._words[at + 1] == "("
        return is_name and not is_called and self._is_in_head(at) and self._words[at + 1] != "<"

    def _is_bound(self, at: int) -> bool:
        """Whether a Python name may be given a value here."""
        line = self._tokens[at].line
        after = {token.text for token in self._tokens[at : at + 40] if token.line == line}
        is_target = not _BINDING_AFTER.isdisjoint(after) or not _BINDING_BEFORE.isdisjoint(
            self._line_before(at)
        )
        return is_target and self._words[at + 1] != "("

    def _is_value(self, at: int) -> bool:
        """Whether a Python name is passed on, as in `key=len`. Annotations and imports are not."""
        is_listed = "import" in self._line_before(at)
        return (
            self._words[at - 1] in ("=", "(", ",", "[", "return")
            and not is_listed
            and not self._is_in_head(at)
        )

    def _is_in_head(self, at: int) -> bool:
        return any(one.place < at < one.body.start for one in self.functions)

    def _is_call(self, at: int) -> bool:
        """Not a declaration such as `int max(0);`. `set<int>` counts, and `set < n` does not."""
        before, keywords = self._tokens[at - 1], self._language.keywords
        if self._words[at + 1] == "<":
            return self._language.links == "symbols" and self._words[at + 2] in keywords
        if self._words[at + 1] != "(":
            return False
        is_typed = before.text == ">" or (
            before.kind == "name" and before.text not in ("return", "else", "new", "do")
        )
        return not (
            self._language.starts_at_main and is_typed and before.line == self._tokens[at].line
        )


def _without_main(text: str, language: Language) -> str:
    tokens = code_tokens(text, language)
    for function in functions_in(tokens, text, language):
        if function.name == "main":
            start, end = tokens[function.body[0]].end, tokens[function.body[-1]].start
            text = text[:start] + re.sub(r"[^\n]", " ", text[start:end]) + text[end:]
    return text
