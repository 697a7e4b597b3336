import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.languages.known import LANGUAGES, language_in, language_of
from grader.languages.lexer import bare_code, tokens, without_comments
from grader.languages.outline import Outline

PIECES = st.sampled_from([*"\"'`\\/*#(){}[];=\n ax1.@", '"""', "//", "main", "class ", "def ", "R"])
TEXTS = st.lists(PIECES, max_size=30).map("".join)


@settings(max_examples=400)
@given(TEXTS, st.sampled_from(LANGUAGES))
def test_any_text_has_tokens_and_an_outline_and_keeps_its_places(text, language):
    found = list(tokens(text, language))
    assert all(text.startswith(token.text, token.start) for token in found)
    assert all(token.line == text.count("\n", 0, token.start) + 1 for token in found)
    assert "".join("".join(token.text for token in found).split()) == "".join(text.split())
    for blanked in (bare_code(text, language), without_comments(text, language)):
        assert list(map(len, blanked.split("\n"))) == list(map(len, text.split("\n")))
    assert Outline(text, language).names <= {token.text for token in found}


@pytest.mark.parametrize(
    ("name", "text", "names"),
    [
        ("a.py", 'a = \'# b\' + """c\n\' """ // d # e', "a d"),
        ("a.c", 'a(\'"\', "/* b"); /* c */ d; // e', "a d"),
        ("a.cpp", "a = 1'000'000 + b; R\"x(c\")\")x\"; L'e'; d", "a b L d"),
        ("a.java", 'a = """\n b " // c\n""" + d;', "a d"),
        ("a.js", "a.split(/['\"]/); `b\n'` + c / d / e", "a split c d e"),
        ("a.R", "a <- 'b\n# c' # d\ne", "a e"),
    ],
)
def test_comments_and_strings_hold_no_names(name, text, names):
    found = [token.text for token in tokens(text, language_of(name)) if token.kind == "name"]
    assert found == names.split()


@pytest.mark.parametrize(
    ("name", "text", "is_program"),
    [
        ("a.py", '"""Doc."""\nimport os\nA, B = f(1), 2\n@c\ndef f(x=1):\n    print(x)', False),
        ("a.py", "def f():\n    pass\nif __name__ == '__main__':\n    f()", True),
        ("a.py", "print(1, end='')", True),
        ("a.c", "int main(void); /* int main() {} */ int f() { return main(); }", False),
        ("a.c", "#define OPEN {\nstruct p { int x; } q = {1};\nmain()\n{}", True),
        ("a.cpp", "struct A { A() : x(1) {} int x; }; namespace n { int f() {} }", False),
        ("a.cpp", "template <class T = int> T f(T a) { return a; }\nsigned main() {}", True),
        ("a.java", 'class A { String s = "void main() {"; void f() {} }', False),
        ("a.java", '@X("a") record A(int x) { static public void main(String... a) {} }', True),
        ("a.js", "'use strict'\nconst f = (a) =>\n  g(a)\n  .h()\nmodule.exports = {\nf }", False),
        ("a.js", "function f() {}\nf()", True),
        ("a.R", "f <- function(a)\n{\n cat(a)\n}\ng = 2", False),
        ("a.R", "f <- function(a) a\ncat(f(1))", True),
    ],
)
def test_a_program_does_something_beyond_defining_names(name, text, is_program):
    assert Outline(text, language_of(name)).is_program is is_program


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("n = int(input())\nprint(n)", "Python"),
        ('#include <stdio.h>\nint main() {\nprint("a"); }', "C"),
        ("#include <stdio.h>\n#include <iostream>\nint main() {}", "C++"),
        ("class A { public static void main(String[] a) {} }", "Java"),
        ("console.log(1)", "JavaScript"),
        ("n <- 1\nprint(n)", "R"),
        ("Sorry, it is late. I could not import it.", None),
    ],
)
def test_code_without_a_file_name_shows_its_language(text, name):
    assert getattr(language_in(text), "name", None) == name
