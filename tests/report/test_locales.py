import pkgutil
import subprocess
import sys
from collections import Counter
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest

from grader.author.mutants.edit import Topic
from grader.author.select.hidden import VARIED
from grader.hints.changes import KINDS
from grader.report.messages import LOCALES, Messages, templates_in


def topics_in(locale):
    folder = import_module(f"grader.report.locales.{locale}").__path__
    return [module.name for module in pkgutil.iter_modules(folder)]


def blanks_in(locale):
    return {
        (topic, key): {part[1] for part in Formatter().parse(text)} - {None}
        for topic in topics_in(locale)
        for key, text in templates_in(locale, topic).items()
    }


@pytest.mark.parametrize("locale", LOCALES)
def test_every_language_has_every_message_with_the_same_blanks(locale):
    assert blanks_in(locale) == blanks_in("en")


def test_each_key_stands_once_and_where_it_will_be_looked_for():
    places = list(blanks_in("en"))
    assert max(Counter(key for _, key in places).values()) == 1
    for topic, key in places:
        assert topic in ("result", "pages", key.partition(".")[0]), key


def test_only_the_topics_in_use_are_imported():
    script = (
        "import sys; from grader.report.messages import Messages\n"
        "Messages('pt')('hook.raise_limits')\n"
        "print(*sorted(name for name in sys.modules if '.locales.' in name))"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.replace("grader.report.locales.", "").split() == ["pt", "pt.hook", "pt.result"]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("example 2", "exemplo 2"),
        ("boundary values", "valores-limite"),
        ("all negative, a common mistake 3", "all negative, um erro comum 3"),
        ("size of the list", "size of the list"),
        ("in order", "in order"),
    ],
)
def test_only_the_generators_own_case_names_are_translated(name, shown):
    assert Messages("pt").case_name(name) == shown


def test_every_name_that_the_generator_gives_has_a_translation():
    assert {topic.value for topic in Topic} | {VARIED} <= set(templates_in("en", "name").values())


def test_every_kind_of_change_has_its_words():
    assert {f"change.{kind}" for kind in KINDS} == set(templates_in("en", "change"))


def test_the_manual_lists_every_kind_of_diagnosis():
    manual = (Path(__file__).parents[2] / "docs/diagnoses.md").read_text(encoding="utf-8")
    kinds = (key.partition(".")[2] for key in templates_in("en", "diagnosis"))
    assert [kind for kind in (*kinds, *KINDS) if f"`{kind}`" not in manual] == []
