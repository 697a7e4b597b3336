"""Whether code may use something. Where that is in doubt, it may."""

import re
from collections.abc import Iterator

from grader.languages.functions import Function
from grader.languages.lexer import without_comments
from grader.languages.uses.code import Code, cycle_in

_LOOPS = ("for", "while", "goto", "forEach", "for_each")
_CONDITIONALS = ("if", "else", "ifelse", "switch", "case")
_IMPORTS = r"\b(?:import|include|require|use|library)\b(?:\\\n|\([^()]*\)|\{[^{}]*\}|[^\n])*"
# The language calls these for an operator or a conversion, with no word of their names.
_IMPLICIT = r"__(?!init__)\w+__|operator|toString|compareTo|fmt|String"


def may_use(code: Code, rule: str) -> bool:
    """`rule` is a construct, `import NAME`, a name or other code."""
    words, language = set(code.words), code.language
    if rule == "loops":
        own = words & {"loop", "repeat"} & (language.keywords or words)
        return bool(own) or not words.isdisjoint(_LOOPS)
    if rule == "conditionals":
        return any(code.words[at + 1] != "__name__" for at in code.places(_conditionals(code)))
    if rule == "recursion":
        return _may_recur(code)
    if rule.startswith("import "):
        return _may_import(code, rule.removeprefix("import "))
    if re.fullmatch(r"[\w.:]*\w", rule):  # `sqrt` may be `math.sqrt`.
        rule = rule if rule[0].isdigit() else re.split("[.:]", rule)[-1]
    return next(code.mentions(rule), None) is not None


def _conditionals(code: Code) -> set[str]:
    language = code.language
    return {*_CONDITIONALS, *language.keywords & {"match"}, *["?"] * language.has_ternary}


def _may_import(code: Code, module: str) -> bool:
    """Its package will do, and so will a header or a `*` that brings in everything."""
    text = without_comments(code.text, code.language)
    lines = re.findall(rf"(?:\bfrom [\w.]+ )?{_IMPORTS}", text)
    parts = [re.escape(part) for part in re.findall(r"\w+", module.removesuffix(".h"))]
    last, package = "".join(parts[-1:]), r"\W+".join(parts[:-1])
    forms = [rf"\bc?{last}\b", r"bits/stdc\+\+", *[rf"\b{package}(?!\.?\w)"] * bool(package)]
    return any(re.search(form, line) for form in forms for line in lines)


def _may_recur(code: Code) -> bool:
    words = code.words
    if not code.language.keywords or "Recall" in words:  # A course's own language; R's own way.
        return True
    calls: dict[str, set[str]] = {}
    heads = {function.place for function in code.functions}
    classes = {at: words[at + 1] for at in code.places(["class"])}
    for function in code.functions:
        places = [at for at in function.body if at not in heads]
        variables = {words[at] for at in places if words[at + 1] in ("=", "+=", ":=", "<-")}
        used = {words[at] for at in places if words[at + 1] == "(" or words[at] not in variables}
        for name in _names_of(function, classes):
            calls.setdefault(name, set()).update(used)
        is_implicit = re.fullmatch(_IMPLICIT, function.name) and used.isdisjoint(_LOOPS)
        if (is_implicit and code.has_branch(function)) or _passes_on_callee(code, function):
            return True
    return bool(cycle_in(calls))


def _names_of(function: Function, classes: dict[int, str]) -> Iterator[str]:
    """Those that call it: `len` calls `__len__`, and a class's name its `__init__`."""
    if function.name in ("__init__", "constructor"):
        yield from [name for at, name in classes.items() if at < function.place][-1:]
    else:
        yield function.name.strip("_") if function.name.endswith("__") else function.name


def _passes_on_callee(code: Code, function: Function) -> bool:
    """Whether it calls a parameter and hands that on, as a lambda does in `self(self, n)`."""
    words = code.words
    parameters = set(words[function.place + 1 : function.body.start])
    called = {words[at] for at in function.body if words[at + 1] == "("}
    given = {words[at] for at in function.body if words[at + 1] in (",", ")")}
    return any(name.isidentifier() for name in parameters & called & given)
