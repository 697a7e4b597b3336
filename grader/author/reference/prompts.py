"""Finding a reference's prompts, which a right program need not print."""

import re
from collections.abc import Iterator
from dataclasses import replace

from grader.cases.text import decode, encode
from grader.languages.lexer import bare_code
from grader.run.program import Program

_LITERAL = r"""(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"""
_PLAIN = rf"""(?:{_LITERAL}|[^()"'])"""
_INPUT_ARGUMENT = rf"(?<![\w.])(?<!def )input\((?P<argument>(?:{_PLAIN}|\({_PLAIN}*\))+)\)"
# Fixed text that ends as a question does. `Case 3:` is not fixed, and belongs to the answer.
_QUESTION = r"""(?:"[^"%{\n]*[:?>] *(?:\\n)?"|'[^'%{\n]*[:?>] *(?:\\n)?')"""
_PRINTS = r"(?:printf?|puts|cat|System\.out\.print\w*|console\.log|(?:sys|process)\.stdout\.write)"
_READS = r"(?:input\(|scanf|fgets|getchar|getline|cin\s*>>|\.next|\.question\(|read[lL]ine|scan\()"
_CALL = rf"{_PRINTS}\(\s*{_QUESTION}(?:\s*,\s*(?:end|flush)\s*=\s*(?:{_LITERAL}|True))*\s*\)"
_STREAM = rf"(?:std::)?cout\s*<<\s*{_QUESTION}(?:\s*<<\s*(?:std::)?(?:endl|flush))?"
_FLUSH = r"[\w.]*flush\(\w*\);?\s*"
_ONLY_READS = rf"(?![^;\n]*(?:print|cout|log\(|write\())[^;\n}}]*{_READS}"
_PRINT_BEFORE_READ = (
    rf"(?<![\w.])(?P<statement>{_CALL}|{_STREAM})(?=;?\s*(?:{_FLUSH})?{_ONLY_READS})"
)


def prompts_in(program: Program) -> list[str]:
    """The code of each prompt."""
    return [found[found.lastgroup or 0] for found in _prompts(program)]


def without_prompts(program: Program) -> Program:
    code = decode(program.source)
    for found in reversed(list(_prompts(program))):
        start, end = found.span(found.lastgroup or 0)
        needs_statement = found.lastgroup == "statement" and program.language.indents_blocks
        code = code[:start] + ("pass" if needs_statement else "") + code[end:]
    return replace(program, files={**program.files, program.entry: encode(code)})


def _prompts(program: Program) -> Iterator[re.Match[str]]:
    code, language = decode(program.source), program.language
    patterns = [_PRINT_BEFORE_READ, *([_INPUT_ARGUMENT] if "input" in language.inputs else [])]
    bare = bare_code(code, language)
    return (found for found in re.finditer("|".join(patterns), code) if bare[found.start()] != " ")
