"""Finding ties and float noise without a syntax tree, for a reference in any language.

A variant is the reference with a change of its text that a right program could share: it prints
more decimals, leans one way when it rounds, or has the other size of float. Noise is also imitated
by nudging the input's decimals.
"""

import functools
import itertools
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from decimal import Decimal

from grader.author.fairness.batches import BatchedProgram
from grader.author.fairness.numbers import NUMBER
from grader.author.harness.client import Observation
from grader.author.harness.noise import as_single
from grader.author.harness.rounding import Scaled
from grader.author.mutants.classic import DECIMAL
from grader.author.mutants.tokens import constants_of
from grader.author.reference.judge import Judge
from grader.cases.case import Input
from grader.cases.matching.numbers import places_of
from grader.cases.text import decode, encode
from grader.judge.answers import checksum
from grader.languages.known import PYTHON, language_of
from grader.run.execution import CompileError
from grader.run.program import Program

Change = Callable[[str], str]

_NUDGES = (1, -1, 0)  # The last rounds to single precision.
_SCAN = re.compile(r"scanf\s*\([^;]*")
_MORE_DECIMALS = 9
_PRECISION = re.compile(
    r"([%:][-+ #0,<>^]*\d*,?\.(?=\d+[lL]?[f%])|(?:toFixed|precision|setScale)\(\s*)(\d+)"
)
_DEFAULT_PRECISION = re.compile(r"(printf\s*\(\s*\"[^\"\n]*?%)(?=l?f)")
_DECIMAL_FORMAT = re.compile(r"(DecimalFormat\(\s*\"[#,0]*\.[0#]+)")
_ROUNDS = re.compile(r"\b(?:l{0,2}round|l{0,2}rint|nearbyint)[fl]?\s*\((?!\s*(?:double|float)\b)")
_PLUS_HALF = re.compile(r"(\+\s*)0?\.5(?![\d])")


def _widened(code: str) -> str:
    code = _PRECISION.sub(lambda found: f"{found[1]}{int(found[2]) + _MORE_DECIMALS}", code)
    while (wider := _DEFAULT_PRECISION.sub(rf"\g<1>.{6 + _MORE_DECIMALS}", code)) != code:
        code = wider
    return _DECIMAL_FORMAT.sub(r"\g<1>" + "0" * _MORE_DECIMALS, code)


def _leaning(sign: int) -> Change:
    def change(code: str) -> str:
        code = _PLUS_HALF.sub(rf"\g<1>{0.5 + sign * 1e-7:.7f}", code)
        code = _ROUNDS.sub(rf"\g<0>{sign}e-9 + ", code)
        return re.sub("HALF_(UP|DOWN|EVEN)", "HALF_UP" if sign > 0 else "HALF_DOWN", code)

    return change


def _other_floats(code: str) -> str:
    """Doubles in place of floats; or, in a program that has none, floats in place of doubles."""
    if re.search(r"\bfloat\b", code):
        code = _SCAN.sub(lambda call: call[0].replace("%f", "%lf"), code)
        return re.sub(r"\bfloat\b", "double", code.replace("Float", "Double"))
    code = _SCAN.sub(lambda call: call[0].replace("%lf", "%f"), code)
    return re.sub(r"(?<!long )\bdouble\b", "float", code)


class Variants:
    """Of one reading. With `entry` false, only the modules beside the entry are changed."""

    def __init__(
        self,
        reading: BatchedProgram,
        judge: Judge,
        probes: Sequence[Input],
        *,
        entry: bool,
    ) -> None:
        self._reading, self._program, self._judge = reading, reading.program, judge
        self._literals = set(constants_of(self._program))
        floats = [_other_floats] if entry and self._program.language != PYTHON else []
        kinds: list[list[Change]] = [[_widened], [_leaning(-1), _leaning(1)], [*floats]]
        self._wide, self._leaning, self._floats = judge.programs.map(
            lambda changes: self._working(changes, probes, entry), kinds
        )
        self._nudges = _NUDGES if entry and self._reads_decimals_as_numbers(probes) else ()

    def extend(self, inputs: Sequence[Input], seen: Sequence[Observation]) -> list[Observation]:
        extended = list(seen)
        for variant in self._wide:
            extended = list(map(_with_digits, extended, variant.outputs(inputs)))
        for variant in self._leaning:
            pairs = zip(extended, variant.outputs(inputs), strict=True)
            extended = [replace(each, tied=[*each.tied, output]) for each, output in pairs]
        noisy = [pair for variant in self._floats for pair in enumerate(variant.outputs(inputs))]
        for index, output in (*noisy, *self._nudged_outputs(inputs)):
            extended[index] = replace(extended[index], noisy=[*extended[index].noisy, output])
        return extended

    def _working(
        self, changes: Sequence[Change], probes: Sequence[Input], entry: bool
    ) -> list[BatchedProgram]:
        """A change made without a parser may break the program. Such a variant is dropped."""
        programs = (self._changed(change, entry) for change in changes)
        checked = probes if self._reading.server else ()
        try:
            variants = [
                BatchedProgram(each, self._judge, checked)
                for each in programs
                if each != self._program
            ]
            return [each for each in variants if each.server or each.outputs(probes[:1]) != [None]]
        except CompileError:
            return []

    def _changed(self, change: Change, entry: bool) -> Program:
        changed = {
            name: encode(change(decode(source)))
            for name, source in self._program.files.items()
            if language_of(name) and (entry or name != self._program.entry)
        }
        return replace(self._program, files={**self._program.files, **changed})

    def _reads_decimals_as_numbers(self, probes: Sequence[Input]) -> bool:
        """Not if it takes them apart as text, which a zero more at their ends would show."""
        padded = [replace(given, stdin=DECIMAL.sub(r"\g<0>0", given.stdin)) for given in probes]
        outputs = self._reading.outputs([*padded, *probes]) if padded != list(probes) else []
        return outputs[: len(probes)] == outputs[len(probes) :]

    def _nudged_outputs(self, inputs: Sequence[Input]) -> list[tuple[int, str | None]]:
        indices, changed = [], []
        for sign, (index, given) in itertools.product(self._nudges, enumerate(inputs)):
            stdin = DECIMAL.sub(functools.partial(self._nudged, sign), given.stdin)
            if stdin != given.stdin:
                indices.append(index)
                changed.append(replace(given, stdin=stdin))
        return list(zip(indices, self._reading.outputs(changed), strict=True))

    def _nudged(self, sign: int, found: re.Match[str]) -> str:
        """Equal numbers stay equal, to each other and, if nudged, to the program's constants."""
        number = found[0]
        value, single = Decimal(number), as_single(float(number))
        if single == value or (sign and float(value) in self._literals):
            return number
        if not sign:
            return f"{Decimal(repr(single)):f}"
        bits = int(checksum(str(value.normalize()).encode())[:8], 16)
        error = (sign if bits & 1 else -sign) * (100 + bits % 97) * Decimal("1e-9")
        return f"{value * (1 + error):f}"


def _with_digits(seen: Observation, wide: str | None) -> Observation:
    """Read the ties, and the reach of single precision, off an output that has more decimals."""
    parts, digits = NUMBER.split(seen.output or ""), NUMBER.findall(wide or "")
    if len(digits) != len(parts) // 2:
        return seen
    tied, noisy = (parts.copy(), parts.copy()), (parts.copy(), parts.copy())
    for index, long in zip(range(1, len(parts), 2), digits, strict=True):
        if (places := places_of(parts[index])) < places_of(long):
            number = Scaled.of(Decimal(long), places)
            sides, error = (tied, 0.25) if number.is_tie else (noisy, 2 * number.single_error)
            for side, rest in zip(sides, (number.rest - error, number.rest + error), strict=True):
                rounded = Decimal(number.whole + round(rest)).scaleb(-places)
                side[index] = f"{rounded.copy_sign(Decimal(long)):f}"
    return replace(
        seen, tied=[*seen.tied, *map("".join, tied)], noisy=[*seen.noisy, *map("".join, noisy)]
    )
