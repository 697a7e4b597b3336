"""Finding ties and float noise without a syntax tree, for a reference in any language.

A twin is the reference with a textual change that a right program could share: it prints more
decimals, or leans one way when it rounds. Noise is imitated by nudging the input's decimals.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from decimal import Decimal

from grader.author.fairness.leeway import NUMBER, printed_by
from grader.author.harness.client import Observation
from grader.author.harness.rounding import Scaled
from grader.author.mutants.classic import DECIMAL
from grader.author.mutants.tokens import constants_of
from grader.author.reference.programs import Bench
from grader.cases.numbers import places_of
from grader.cases.text import decode, encode
from grader.judge.answers import checksum
from grader.languages.known import language_of
from grader.run.execution import CompileError
from grader.run.limits import Limits
from grader.run.program import Program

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


def _leaning(sign: int) -> Callable[[str], str]:
    def change(code: str) -> str:
        code = _PLUS_HALF.sub(rf"\g<1>{0.5 + sign * 1e-7:.7f}", code)
        code = _ROUNDS.sub(rf"\g<0>{sign}e-9 + ", code)
        return re.sub("HALF_(UP|DOWN|EVEN)", "HALF_UP" if sign > 0 else "HALF_DOWN", code)

    return change


class Twins:
    """With `entry` false, only the modules beside the entry are changed."""

    def __init__(
        self, program: Program, bench: Bench, limits: Limits, probes: Sequence[str], *, entry: bool
    ) -> None:
        self._program, self._bench, self._limits = program, bench, limits
        self._literals = set(constants_of(program))
        self._wide = self._working([_widened], probes[0], entry)
        self._leaning = self._working([_leaning(-1), _leaning(1)], probes[0], entry)
        self._nudges_input = entry and self._reads_decimals_as_numbers(probes)

    def extend(self, texts: Sequence[str], seen: Sequence[Observation]) -> list[Observation]:
        extended = list(seen)
        for twin in self._wide:
            extended = list(map(_with_digits, extended, self._outputs(twin, texts)))
        for twin in self._leaning:
            pairs = zip(extended, self._outputs(twin, texts), strict=True)
            extended = [replace(each, tied=[*each.tied, output]) for each, output in pairs]
        for sign in (1, -1) if self._nudges_input else ():
            for index, output in self._nudged_outputs(texts, sign).items():
                extended[index] = replace(extended[index], noisy=[*extended[index].noisy, output])
        return extended

    def _outputs(self, program: Program, texts: Sequence[str]) -> list[str | None]:
        return list(map(printed_by, self._bench.run(program, texts, self._limits)))

    def _working(
        self, changes: Sequence[Callable[[str], str]], probe: str, entry: bool
    ) -> list[Program]:
        """A change made without a parser may break the program. Such a twin is dropped."""
        twins = [self._changed(change, entry) for change in changes]
        try:
            return [
                twin
                for twin in twins
                if twin != self._program and self._outputs(twin, [probe]) != [None]
            ]
        except CompileError:
            return []

    def _changed(self, change: Callable[[str], str], entry: bool) -> Program:
        changed = {
            name: encode(change(decode(source)))
            for name, source in self._program.files.items()
            if language_of(name) and (entry or name != self._program.entry)
        }
        return replace(self._program, files={**self._program.files, **changed})

    def _reads_decimals_as_numbers(self, probes: Sequence[str]) -> bool:
        """Not if it echoes them, or takes them apart as text."""
        nudged = self._nudged_outputs(probes, 1)
        plain = self._outputs(self._program, [probes[index] for index in nudged])
        changed = sum(old != new for old, new in zip(plain, nudged.values(), strict=True))
        return 2 * changed <= len(nudged)

    def _nudged_outputs(self, texts: Sequence[str], sign: int) -> dict[int, str | None]:
        nudged = [DECIMAL.sub(lambda found: self._nudged(found[0], sign), text) for text in texts]
        changed = [index for index, text in enumerate(texts) if nudged[index] != text]
        outputs = self._outputs(self._program, [nudged[index] for index in changed])
        return dict(zip(changed, outputs, strict=True))

    def _nudged(self, number: str, sign: int) -> str:
        """Equal numbers stay equal, to each other and to the program's constants."""
        value = Decimal(number)
        if Decimal(float(value)) == value or float(value) in self._literals:
            return number
        bits = int(checksum(str(value.normalize()).encode())[:8], 16)
        error = (sign if bits & 1 else -sign) * (100 + bits % 97) * Decimal("1e-16")
        return f"{value * (1 + error):f}"


def _with_digits(seen: Observation, wide: str | None) -> Observation:
    """Read the ties off an output that has more decimals."""
    parts, digits = NUMBER.split(seen.output or ""), NUMBER.findall(wide or "")
    if len(digits) != len(parts) // 2:
        return seen
    sides, near_tie = (parts.copy(), parts.copy()), seen.near_tie
    for index, long in zip(range(1, len(parts), 2), digits, strict=True):
        if (places := places_of(parts[index])) < places_of(long):
            number = Scaled.of(Decimal(long), places)
            near_tie |= number.is_near_tie
            for step, side in enumerate(sides if number.is_tie else ()):
                rounded = Decimal(number.whole + step).scaleb(-places).copy_sign(Decimal(long))
                side[index] = f"{rounded:f}"
    return replace(seen, tied=[*seen.tied, *map("".join, sides)], near_tie=near_tie)
