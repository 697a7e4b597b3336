"""Words and free text."""

import unicodedata
from collections.abc import Callable, Iterator
from typing import Any

from grader.spec.expressions.expression import Scope
from grader.spec.grammar.cursor import Cursor
from grader.spec.grammar.habits import Habits, Shape
from grader.spec.grammar.node import Bounds, Piece
from grader.spec.grammar.problem import Invalid, Stuck
from grader.spec.grammar.values.value import HIGHEST, LOWEST, Style, Value
from grader.spec.shrink import size_of

MAX_LENGTH = 1_000_000
CHARACTER_CLASSES = (str.islower, str.isupper, str.isalpha, str.isdigit, str.isalnum, str.isascii)
PLACEHOLDERS = ("-", "?", "0", "1", "-1", "nan", "None", "null", "NA", "#", "*")


def _bare(char: str) -> str:
    return unicodedata.normalize("NFD", char)[0].lower()


class Word(Value):
    kind = "word"
    family = "words"
    spaces = ""

    def __init__(self, length: Bounds, alphabet: str, known: list[str]) -> None:
        """`known` holds the description's choices and sentinels, for near misses of them."""
        self.length, self.alphabet, self.known = length, alphabet, known
        self.allowed = frozenset(alphabet + self.spaces)
        classes = ["".join(filter(test, alphabet)) for test in CHARACTER_CLASSES]
        marks = "".join(char for char in alphabet if not char.isalnum())
        self._classes = [alphabet, *filter(None, (*classes, marks))]
        self._marks = marks + self.spaces
        self._forms: dict[str, list[str]] = {}
        for char in alphabet:
            self._forms.setdefault(_bare(char), []).append(char)

    def ends(self, scope: Scope) -> tuple[int, int]:
        low, high = self.length.whole(scope)
        low, high = max(low, 0 if self.spaces else 1), min(high, MAX_LENGTH)
        if low > high:
            raise Stuck(f"{self.length.low.place}: {self.name} can have no length")
        return low, high

    def style(self, habits: Habits) -> Style:
        rng, spell = habits.rng, self.speller(habits)
        models = [*self.known, *(c for c in habits.constants if isinstance(c, str) and c)]
        borrowed = rng.choice((0.0, 0.0, 0.3, 0.7, 1.0) if models else (0.0, 0.0, 0.0, 0.4))
        mirrored = rng.choice((0.0, 0.0, 0.0, 0.1, 0.7))
        disguise = rng.choice((0.0, 0.0, 0.3, 1.0))
        reach = rng.choice((2, 5, 8, 12, 4 * habits.size, 4 * habits.size))
        seen = habits.seen[self.family]

        def draw(scope: Scope) -> str:
            low, high = self.ends(scope)
            if (models or seen) and rng.random() < borrowed:
                word = self._near_miss(rng.choice(models + seen[-3:]), models, habits)
                if low <= len(word) <= high and self.allowed.issuperset(word):
                    return self.tidy(word)
            top = max(low, min(high, habits.size if habits.is_full else reach))
            length = top if habits.is_full or rng.random() < 0.1 else rng.randint(low, top)
            word = spell(self._afforded(low if habits.shape is Shape.FEWEST else length, habits))
            if rng.random() < mirrored:
                word = word[: (len(word) + 1) // 2] + word[: len(word) // 2][::-1]
                word = self._disguised(word, disguise, high, habits)
            return self.tidy(word)

        return draw

    def _disguised(self, word: str, rate: float, most: int, habits: Habits) -> str:
        """The same to a program that ignores case, accents and punctuation, and to no other."""
        rng = habits.rng
        chars = [
            rng.choice(self._forms.get(_bare(char), char)) if rng.random() < rate else char
            for char in word
        ]
        while self._marks and len(chars) < most and rng.random() < 0.6 * rate:
            chars.insert(rng.randint(0, len(chars)), rng.choice(self._marks))
        return "".join(chars)

    def speller(self, habits: Habits) -> Callable[[int], str]:
        letters = habits.shared(self.alphabet, self._letters)
        return lambda length: "".join(habits.rng.choices(letters, k=length))

    def _letters(self, habits: Habits) -> str:
        """All of the alphabet, one class of it, or a few characters, which then repeat."""
        rng = habits.rng
        letters = rng.choice(self._classes)
        roll = rng.random()
        if roll < 0.35:
            letters = "".join(rng.choices(letters, k=rng.choice((1, 2, 3, 5))))
            letters += letters.swapcase() * (roll < 0.12)
        elif roll < 0.45:
            letters = "".join(each[0] + each[-1] for each in self._classes)
        favoured = "".join(c for c in habits.constants if isinstance(c, str))
        if favoured and rng.random() < 0.4:
            letters += "".join(rng.choices(favoured + favoured.swapcase(), k=len(letters) + 2))
        return "".join(filter(set(self.alphabet).__contains__, letters)) or self.alphabet

    def _near_miss(self, word: str, models: list[str], habits: Habits) -> str:
        rng = habits.rng
        other, char = rng.choice(models or [word]), rng.choice(self.alphabet)
        after = "".join(chr(ord(each) + 1) for each in max(models or [word])[:1])
        forms = (word, word.swapcase(), word.swapcase(), word.capitalize(), word + other, word * 2)
        cuts = (word + char, char + word, word[:-1], word[1:], word[::-1], after)
        alike = (
            self._disguised(word, 0.5, MAX_LENGTH, habits),
            "".join(rng.sample(word, len(word))),
        )
        return rng.choice((*forms, *cuts, *alike, "".join(models[:3]), rng.choice(PLACEHOLDERS)))

    def tidy(self, word: str) -> str:
        return word

    def plain(self, habits: Habits, scope: Scope) -> str:
        low, high = self.ends(scope)
        top = max(low, min(high, habits.size if habits.is_full else 12))
        length = top if habits.is_full and not habits.retries else habits.rng.randint(low, top)
        chars = self.alphabet + self.spaces * (len(self.alphabet) // 5 + 1)
        if habits.shape is Shape.ALIKE:
            chars = habits.rng.choice(self.alphabet)
        return self.tidy("".join(habits.rng.choices(chars, k=self._afforded(length, habits))))

    def _afforded(self, length: int, habits: Habits) -> int:
        habits.spend(length, self.length.low.place, each=1 / 16)
        return length

    def nearest(self, wish: Any, habits: Habits, scope: Scope) -> str:
        low, high = self.ends(scope)
        if wish is HIGHEST:
            return self.tidy(self.speller(habits)(self._afforded(high, habits)))
        word = "" if wish is LOWEST else str(wish)
        if not self.allowed.issuperset(word):
            word = "".join(filter(self.allowed.__contains__, word))
        return self.tidy(word[:high].ljust(low, self.alphabet[0]))

    def take(self, cursor: Cursor) -> str:
        return cursor.token()

    def read(self, cursor: Cursor, scope: Scope) -> Piece:
        counter = cursor.numbers.get(self.length.low.source) if self.length.exact else None
        return Piece(self, self.parse(cursor, scope), counter=counter)

    def parse(self, cursor: Cursor, scope: Scope) -> str:
        word = self.take(cursor)
        low, high = self.length.whole(scope)
        if not low <= len(word) <= high:
            raise Invalid("length", value=word, low=low, high=high)
        if not self.allowed.issuperset(word):
            raise Invalid("character", value=next(c for c in word if c not in self.allowed))
        return word

    def simpler(self, value: str) -> Iterator[str]:
        yield ""
        width = len(value) // 2
        while width:
            for start in range(0, len(value), width)[:40]:
                yield value[:start] + value[start + width :]
            width //= 2
        plainest = min(self.alphabet, key=size_of)
        for char in dict.fromkeys(value.replace(plainest, "")):
            yield value.replace(char, plainest)

    def nearby(self, value: str, habits: Habits) -> str:
        rng = habits.rng
        if rng.random() < 0.3:
            return self._near_miss(value, self.known, habits)
        at = rng.randint(0, len(value))
        char = rng.choice(rng.choice((self.alphabet, value + self.spaces or self.alphabet)))
        new = rng.choice((char, char, "", value[at : at + 1].swapcase()))
        return value[:at] + new + value[at + rng.randint(0, 1) :]


class FreeText(Word):
    kind = "text"
    spaces = " "
    padded = False
    leave = 0  # Values that follow it on its line.

    def speller(self, habits: Habits) -> Callable[[int], str]:
        rng, spell_word = habits.rng, super().speller(habits)
        gap = habits.weighted((" ", "  ", "    "), (8, 1, 0.5))
        longest, reuse = rng.choice((1, 3, 6, 6, 6, 9, 30, 500)), rng.choice((0.0, 0.0, 0.3, 0.8))
        words = [c for c in habits.constants if isinstance(c, str) and self.allowed.issuperset(c)]
        words = words if rng.random() < 0.3 else []

        def spell(length: int) -> str:
            text = gap() if self.padded and rng.random() < 0.3 else ""
            while len(text) < length:
                again = words and rng.random() < reuse
                words.append(rng.choice(words) if again else spell_word(rng.randint(1, longest)))
                recased = words[-1].swapcase() if again and rng.random() < 0.2 else words[-1]
                text += (recased if self.allowed.issuperset(recased) else words[-1]) + gap()
            return text[:length]

        return spell

    def tidy(self, word: str) -> str:
        """Unless the text is padded, a letter stands in for a space at either end."""
        if self.padded or word == word.strip():
            return word
        filler = (word.strip() or self.alphabet)[0]
        word = word.lstrip().rjust(len(word), filler)
        return word.rstrip().ljust(len(word), filler)

    def take(self, cursor: Cursor) -> str:
        if self.padded:
            cursor.taken = len(cursor.tokens)
            return cursor.raw
        if cursor.separator != " ":
            return cursor.token()
        return cursor.words(cursor.left - self.leave)
