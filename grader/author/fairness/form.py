"""How strict a suite is about the form of an output, and writing that down for VPL."""

import operator
from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass, replace

from grader.author.fairness.numbers import NUMBER
from grader.author.reference.sources import Reference
from grader.cases.case import Case
from grader.cases.matching.expected import strict_lines_of, strict_outputs
from grader.cases.matching.kind import Kind, kind_of, pattern_and_flags
from grader.cases.matching.match import words_in
from grader.cases.matching.spaced import recognise_spaced, spaced_pattern
from grader.cases.matching.strict import BLANK_START
from grader.cases.text import decode, encode, trim
from grader.judge.exercise import Match


@dataclass(frozen=True)
class OutputForm:
    """Each field lets more outputs pass. With none, the lines must be the reference's."""

    ending: bool = False  # Anything may come before the answer.
    spacing: bool = False  # Any spaces may stand between its numbers and words.
    words: bool = False  # VPL's text matcher: the last words, in any case and punctuation.
    numbers: bool = False  # VPL's numbers matcher: the numbers alone.
    blank_start: bool = False  # Blank lines and spaces may come before the answer.

    @classmethod
    def of_suite(cls, cases: Sequence[Case]) -> "OutputForm":
        """As lenient as any of the cases. An instructor's own pattern counts as the words."""
        found: dict[str, bool] = {}
        for value in (value for case in cases for value in case.outputs):
            kind, lines = kind_of(value), strict_lines_of(value)
            if trim(value).startswith("*") or (lines and not lines.head.startswith("^")):
                found["ending"] = True
            if kind is Kind.REGEX and recognise_spaced(pattern_and_flags(value)[0]):
                found["spacing"] = True
            elif kind is Kind.NUMBERS:
                found["numbers"] = True
            elif kind is Kind.TEXT or (kind is Kind.REGEX and not lines and not _is_ours(value)):
                found["words"] = True
        return cls(**found)

    def patterns(self, text: str) -> Iterator[str]:
        start = f"/{BLANK_START}" if self.blank_start and not text[:1].isspace() else "/^"
        if self.spacing:
            yield f"{start}{spaced_pattern(text)[1:]}/"
        if self.ending:
            yield strict_outputs(text, ending=True)[-1]
        elif not self.spacing:
            yield start + strict_outputs(text)[-1].removeprefix("/^")

    def values(self, text: str) -> Iterator[str]:
        """The `output=` values for one right answer. VPL shows the first when a case fails."""
        yield from strict_outputs(text)[:-1]
        yield from self.patterns(text)
        if self.words or self.numbers:
            yield from self._loose_values(text)

    def _loose_values(self, text: str) -> Iterator[str]:
        """VPL tells these two kinds apart by their look, so numbers alone cannot be words."""
        words, numbers = decode(b" ".join(words_in(encode(text)))), " ".join(NUMBER.findall(text))
        if self.words and kind_of(words) is Kind.TEXT:
            yield words
        elif numbers:
            yield f"* {numbers}" if self.ending or not self.numbers else numbers
        elif kind_of(words) is Kind.TEXT:
            yield words


STRICT = OutputForm()


def form_for(reference: Reference, replaced: OutputForm) -> OutputForm:
    """As the exercise file says. If it is silent, no stricter than the suite that is replaced.

    Blank space before the answer counts only under `match: lines` or `exact: true`.
    A tolerance or a checker has no form in a `.cases` file, which then holds the exact answers.
    """
    spec = reference.spec
    if "match" in spec.model_fields_set or spec.exact:
        is_spaced = spec.match is Match.NUMBERS and not spec.tolerance
        return OutputForm(
            ending=spec.match is Match.ENDING, spacing=is_spaced, blank_start=is_spaced
        )
    earlier = map(operator.or_, astuple(replaced), astuple(OutputForm.of_suite(reference.kept)))
    return replace(OutputForm(*earlier), blank_start=True)


def _is_ours(value: str) -> bool:
    """A generated pattern with open numbers."""
    return value.startswith("/^") and value.endswith("[[:space:]]*$/")
