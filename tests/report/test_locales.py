import pkgutil
import subprocess
import sys
from collections import Counter
from importlib import import_module
from string import Formatter

import pytest

from grader.report.messages import LOCALES, templates_in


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
