"""The box in which a program is typed, and the files that it stands for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from starlette.datastructures import FormData, UploadFile

from grader.languages.known import extension_of, language_of
from grader.languages.language import Language
from grader.service.refusal import Refusal
from grader.service.uploads import language_of_pasted


@dataclass(frozen=True)
class CodeBox:
    source: str = ""
    entry: str = ""  # The name that it had when it was last sent.
    extension: str = ""  # From the menu. Empty leaves the language to the text.
    helpers: Mapping[str, str] = field(default_factory=dict)  # The program's other files.
    insists: bool = False  # On the menu's language, after being asked.

    @classmethod
    def holding(cls, files: Mapping[str, str]) -> "CodeBox":
        """`files` has the entry first."""
        entry, *others = files or [""]
        return cls(files.get(entry, ""), entry, helpers={name: files[name] for name in others})

    @classmethod
    def from_form(cls, form: FormData) -> "CodeBox":
        source, entry, extension = (
            str(form.get(key, "")) for key in ("source", "entry", "extension")
        )
        helpers = {key[1:]: str(form[key]) for key in form if key.startswith("/")}
        return cls(source, entry, extension, helpers, form.get("refused") == "other_language")

    def files(self, exercise: str, languages: Sequence[Language]) -> dict[str, str]:
        if not self.source.strip():
            raise Refusal("blank")
        texts = {self._file_name(exercise, languages): self.source, **self.helpers}
        return {name: text.replace("\r\n", "\n") for name, text in texts.items()}

    def _file_name(self, exercise: str, languages: Sequence[Language]) -> str:
        if self.helpers:
            return self.entry
        chosen, usual = (
            language_of(name, languages) for name in (f"a{self.extension}", self.entry)
        )
        if not (chosen or usual) and languages[1:] and not all(one.signature for one in languages):
            raise Refusal("which_language")  # A course's own language can look like any other.
        if not (chosen and self.insists):
            chosen = language_of_pasted(self.source, chosen, usual or languages[0])
        return exercise + (extension_of(self.entry) if chosen == usual else chosen.extensions[0])


async def uploads_in(form: FormData) -> dict[str, bytes]:
    uploads = [one for one in form.getlist("files") if isinstance(one, UploadFile)]
    return {one.filename: await one.read() for one in uploads if one.filename}
