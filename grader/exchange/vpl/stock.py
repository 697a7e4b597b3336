"""What stock VPL needs in order to grade an exercise, and where it would go wrong."""

import re
from collections.abc import Callable, Iterator, Sequence

from grader.cases.case import Case
from grader.cases.matching.expected import readable
from grader.cases.read import select_variation, variations_of
from grader.cases.text import LONGEST_TERMINAL_LINE, encode, overflows_terminal
from grader.cases.write import why_not_portable
from grader.exchange.vpl.run_script import DRIVEN_LANGUAGES
from grader.judge.exercise import Exercise, Match
from grader.languages.known import CPP, JAVASCRIPT, C, language_of
from grader.run.driving.caller import PLAIN_DIGITS
from grader.run.limits import KIB

LARGEST_OUTPUT = 256 * KIB
LAST_READ = 4095  # All that GIOTES takes of what is unread when a program ends.
SECONDS_PER_LINE = 0.02  # 5 or 6 ms on an idle jail, and over 12 on a busy one.
FASTEST_LINE = 0.005
SITE_SECONDS = 960  # The longest time limit that a site allows, unless its administrator raised it.
_CLOCK_SLACK = 1  # BIOTES counts whole seconds, so it can stop a case this much early.
_MOST_NAMED = 3
# The terminal takes these for editing keys and signals.
_FLOAT = re.compile(r"\d\.\d")
_TERMINAL_KEYS = re.compile("[\x03\x04\x0f\x11-\x13\x15-\x17\x1a\x1c\x7f]")


def why_inexpressible(exercise: Exercise) -> str | None:
    if exercise.rules.tolerance:
        return "it has no way to state this exercise's tolerance"
    if exercise.rules.match is Match.CHECKER:
        return "it has no way to run this exercise's checker"
    rules = exercise.rules
    if rules.input_files or rules.output_files:
        return "its cases cannot give a program a file, or compare one"
    if rules.source_rules:
        return "it cannot check 'forbid' and 'require'"
    if rules.match is Match.VALUES and not rules.is_called:
        return "it compares text, and not values"
    if rules.drivers and (
        rules.drivers[1:] or language_of(rules.drivers[0]) not in DRIVEN_LANGUAGES
    ):
        return "it can run one driver, in C, C++, Java, JavaScript or Python"
    return None


def differences(exercise: Exercise) -> Iterator[str]:
    """Each way in which stock VPL would grade otherwise than the hook."""
    rules = exercise.rules
    if rules.checks_memory and {C.name, CPP.name} & {*(rules.allowed_languages or [C.name])}:
        yield (
            "Stock VPL does not check C and C++ for uninitialised variables or reads past an "
            "array, so such a program may pass there. The hook does."
        )
    if rules.match is Match.ENDING:
        yield "Stock VPL forgives prompts before the answer, and not between its lines."
    if rules.is_called and any(
        _FLOAT.search(one) for case in exercise.cases for one in case.outputs
    ):
        yield f"Stock VPL compares floats by their first {PLAIN_DIGITS} digits, with no margin."
    if rules.drivers and language_of(rules.drivers[0]) == JAVASCRIPT:
        yield "Stock VPL counts what a student's file prints outside its functions."
    if (rules.setup.flags or rules.allowed_languages) and not rules.targets:
        yield "Stock VPL builds with its own flags, and takes any language."


def seconds_per_case(exercise: Exercise) -> float:
    """VPL gives every case the same share, so the longest input sets it."""
    feeding = _most_lines(exercise) * SECONDS_PER_LINE
    return feeding + exercise.rules.limits.cpu_seconds + _CLOCK_SLACK


def why_too_slow(exercise: Exercise) -> str | None:
    """Whether even an idle jail would run out of time while it feeds the longest input."""
    lines = _most_lines(exercise)
    if lines * FASTEST_LINE * cases_run(exercise) <= SITE_SECONDS:
        return None
    return (
        f"an input of {lines:,} lines is fed too slowly for the {SITE_SECONDS} s that sites allow"
    )


def why_hook_is_needed(exercise: Exercise) -> str | None:
    """Why stock VPL cannot grade the exercise at all, if it cannot."""
    return why_inexpressible(exercise) or why_too_slow(exercise)


def _most_lines(exercise: Exercise) -> int:
    return max(case.input.count("\n") for case in exercise.cases)


def cases_run(exercise: Exercise) -> int:
    """The most cases in one evaluation."""
    variations = variations_of(exercise.cases) or (None,)
    return max(len(select_variation(exercise.cases, variation)) for variation in variations)


def hazards(exercise: Exercise) -> list[str]:
    """Each way in which stock VPL could fail a right program, with the cases concerned."""
    tests: dict[str, Callable[[Case], object]] = {
        f"cuts input lines longer than {LONGEST_TERMINAL_LINE} bytes": (
            lambda case: overflows_terminal(case.input)
        ),
        "takes control characters in the input for editing keys": (
            lambda case: _TERMINAL_KEYS.search(case.input)
        ),
        f"fails any output over {LARGEST_OUTPUT // KIB} KiB": (
            lambda case: _printed_bytes(case) > LARGEST_OUTPUT
        ),
        "with GIOTES, may cut the end of an output over 4 KiB": (
            lambda case: LAST_READ < _printed_bytes(case) <= LARGEST_OUTPUT
        ),
    }
    found = [
        f"Stock VPL {what}: {_names(cases)}."
        for what, test in tests.items()
        if (cases := list(filter(test, exercise.cases)))
    ]
    if unportable := list(filter(why_not_portable, exercise.cases)):
        found.append(
            f"VPL's two evaluators may differ on {_names(unportable)} "
            f"({why_not_portable(unportable[0])}). Use {exercise.evaluator.value.upper()}."
        )
    return found


def _printed_bytes(case: Case) -> int:
    """The terminal puts a CR before each LF."""
    text = encode(readable(case.outputs[0]) + "\n") if case.outputs else b""
    return len(text) + text.count(b"\n")


def _names(cases: Sequence[Case]) -> str:
    names = ", ".join(repr(case.name) for case in cases[:_MOST_NAMED])
    rest = f" and {len(cases) - _MOST_NAMED} more" if len(cases) > _MOST_NAMED else ""
    return f"case{'s' * (len(cases) > 1)} {names}{rest}"
