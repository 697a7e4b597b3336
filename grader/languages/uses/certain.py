"""What the tokens of a language other than Python show beyond doubt."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import accumulate

from grader.languages.functions import Function
from grader.languages.known import CPP, JAVA, RUST, C, R
from grader.languages.lexer import NESTING, bare_code, without_comments
from grader.languages.uses.code import Code, cycle_in

_OWN_OBJECT = ("self", "this", "Self")
_QUALIFYING = (".", "->", "::")
_DECLARING = frozenset("class enum interface record struct trait type union".split())
_BEFORE_A_VALUE = frozenset(
    """and await case defer do else go if in match new not of or range return then throw typeof
    while yield""".split()
)
_AFTER_A_VARIABLE = frozenset("= := <- : , ) ; [ =>".split())
_BEFORE_A_FREE_FUNCTION = ("function", "func", "const", "let", "var")
_FARTHEST = 200  # Tokens that are searched for the rest of a construct.
# Students overload these for their own types, and call the library's from inside.
_OVERLOADED = ("abs", "max", "min", "swap", "to_string")


class TokenUses:
    """Each method gives the lines of a use. `others` are the student's other files."""

    def __init__(self, code: Code, others: Sequence[Code] = ()) -> None:
        self._code, self._files = code, (code, *others)
        self._words, self._language = code.words, code.language

    def loops(self) -> Iterator[int]:
        for at in self._keywords(("for", "while", "loop", "repeat")):
            word, *after = self._words[at : at + 4]
            is_once = word == "while" and after == ["(", "0", ")"]  # The body of a macro.
            is_trait = self._language == RUST and word == "for" and not self._goes_on(at, "in")
            if not (is_once or is_trait):
                yield self._line(at)

    def conditionals(self) -> Iterator[int]:
        words, guard = self._words, self._language.main_guard
        places = [
            at
            for at in self._keywords(("if", "switch", "match"))
            if not (guard and guard in words[at : at + 8])
        ]
        for at in self._code.places(["?"] if self._language.has_ternary else []):
            is_type = words[at - 1] in ("?", "<", ",") or words[at + 1] in (":", ".", "?", ",")
            if not is_type and words[at + 1 : at + 3] != ["(", ")"] and self._goes_on(at, ":"):
                places.append(at)
        return map(self._line, sorted(places))

    def recursion(self) -> Iterator[int]:
        code, named = self._code, dict[str, list[Function]]()
        callers: dict[int, Function] = {}  # An inner function comes later, and so wins.
        for function in code.functions:
            named.setdefault(function.name, []).append(function)
            callers |= dict.fromkeys(function.body, function)
        calls: dict[Function, dict[Function, int]] = {function: {} for function in code.functions}
        for at, caller in callers.items():
            if len(callees := named.get(self._words[at], [])) == 1:
                is_endless = callees[0] == caller and not code.has_branch(caller)
                if not is_endless and self._is_call_of(callees[0], at, caller):
                    calls[caller].setdefault(callees[0], at)
        return map(self._line, sorted(calls[one][other] for one, other in cycle_in(calls)))

    def imports(self, module: str) -> Iterator[int]:
        text, language = self._code.text, self._language
        bare = bare_code(text, language)
        named = re.escape(module)
        if language.headers:  # C++ has both `<string>` and `<string.h>`, and they differ.
            stem = re.escape(module.removesuffix(".h"))
            is_c = language == C or module.endswith(".h")
            named = rf"<(?:{stem}\.h|c{stem})>" if is_c else rf"<c?{stem}>"
        pattern = language.library_imports or "(?!)"
        for found in re.finditer(pattern, without_comments(text, language), re.M):
            place = re.search(rf"(?<!\w){named}(?!\w)", found[0])
            if place and bare[found.start()] != " ":
                yield text.count("\n", 0, found.start() + place.start()) + 1

    def name(self, rule: str) -> Iterator[int]:
        """Of a library's function or type, such as `sort`, `.sort` or `Arrays.sort`."""
        name = rule.removeprefix(".")
        if not name.isidentifier():
            yield from map(self._line, self._code.mentions(rule))
            return
        heads = {function.place for function in self._code.functions}
        for at in set(self._code.places([name])) - heads:
            if self._words[at - 1] in _QUALIFYING:
                is_use = self._is_applied(at) and self._is_library_member(at)
            else:
                is_use = name == rule and name not in self._declared and self._is_applied(at)
            if is_use:
                yield self._line(at)

    def _line(self, at: int) -> int:
        return self._code.tokens[at].line

    def _keywords(self, wanted: Collection[str]) -> Iterator[int]:
        """The places where these start a statement, and are no property or the like."""
        language, words = self._language, self._words
        known = language.keywords or ("for", "while", "if")
        for at in self._code.places([word for word in wanted if word in known]):
            has_form = not language.has_ternary or words[at + 1] in ("(", "await", "constexpr")
            if has_form and words[at - 1] not in (".", "#"):
                yield at

    def _goes_on(self, at: int, wanted: str) -> bool:
        """Whether that word follows in the same statement, outside any further brackets."""
        depth = 0
        for word in self._words[at + 1 : at + _FARTHEST]:
            if depth == 0 and (word in (wanted, ";") or (word == "{" and wanted == "in")):
                return word == wanted
            if (depth := depth + NESTING.get(word, 0)) < 0:
                break
        return False

    def _is_applied(self, at: int) -> bool:
        """Whether the name is called, or used as a type is."""
        name, after = self._words[at : at + 2]
        if after == "<":
            return self._language in (CPP, JAVA) and self._words[at - 1] not in (".", "->")
        return after in ("(", "!") or (after in (".", "::") and name[0].isupper())

    def _is_library_member(self, at: int) -> bool:
        owner, sign, name = self._words[at - 2 : at + 1]
        if (self._language == R and sign == ".") or (owner, sign) == (">", "::"):
            return False  # R's `which.max`, and `numeric_limits<int>::max`, are other functions.
        if owner == "std" or (owner[:1].isupper() and owner not in {*self._declared, "Self"}):
            return True
        if name not in self._declared:
            return True
        own = [one for file in self._files for one in file.functions if one.name == name]
        is_alone = len(self._files) == 1 and owner not in {*self._types, *_OWN_OBJECT}
        has_bodies = bool(self._language.keywords) and sign != "::"
        return has_bodies and (not own or (is_alone and all(map(self._is_free, own))))

    @cached_property
    def _types(self) -> set[str]:
        return {file.words[at + 1] for file in self._files for at in file.places(_DECLARING)}

    @cached_property
    def _declared(self) -> set[str]:
        """Every name to which the student may have given a meaning."""
        names = self._types | {one.name for file in self._files for one in file.functions}
        for file in self._files:
            triples = zip(
                file.tokens[-1:] + file.tokens, file.tokens, file.tokens[1:], strict=False
            )
            for before, token, after in triples:
                is_typed = before.kind == "name" and before.text not in _BEFORE_A_VALUE
                is_typed |= before.text in (">", ">>") and self._language != C
                is_typed &= before.line == token.line and after.kind != "name"
                is_variable = after.text in _AFTER_A_VARIABLE and before.text not in _QUALIFYING
                if is_variable or (is_typed and after.text not in ("<", ".", "::")):
                    names.add(token.text)
        return names

    @cached_property
    def _depths(self) -> list[int]:
        return list(accumulate(NESTING.get(word, 0) for word in self._words))

    def _is_free(self, function: Function) -> bool:
        """Whether it is called by its name alone, and never on an object."""
        words, at = self._words, function.place
        if self._language == RUST:
            return self._depths[at] == 0
        is_static = self._language == JAVA and "static" in words[max(at - 6, 0) : at]
        return self._language in (C, R) or is_static or words[at - 1] in _BEFORE_A_FREE_FUNCTION

    def _is_call_of(self, callee: Function, at: int, caller: Function) -> bool:
        words, has_overloads = self._words, self._language in (CPP, JAVA)
        is_parameter = callee.name in words[caller.place + 1 : caller.body.start]
        if words[at + 1] != "(" or at == callee.place or is_parameter or callee.name in self._types:
            return False
        if has_overloads and not self._takes(callee, at):
            return False
        if words[at - 1] in _QUALIFYING:
            return words[at - 2] in _OWN_OBJECT or {words[at - 2]} == self._types
        return has_overloads or self._is_free(callee)

    def _takes(self, callee: Function, call: int) -> bool:
        """Whether the call has the function's number of arguments, and so means no other."""
        if self._language == CPP and callee.name in _OVERLOADED:
            return False
        head = self._code.words[callee.place + 1 : callee.body.start]
        angles = {"<": 1, ">": -1, ">>": -2}
        taken = _commas(head[head.index("(") :] if "(" in head else [], NESTING | angles)
        given = _commas(self._words[call + 1 : call + _FARTHEST], NESTING)
        return taken - head.count("=") <= given <= taken


def _commas(words: Sequence[str], nesting: dict[str, int]) -> int:
    """The number of those between the first word, a bracket, and the one that closes it."""
    depth = count = 0
    for word in words:
        depth += nesting.get(word, 0)
        count += depth == 1 and word == ","
        if depth <= 0:
            break
    return count
