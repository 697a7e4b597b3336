"""A draft as the three things that its author edits: statement, description and reference."""

import re
import tempfile
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

import yaml

from grader.course.check import check_reference
from grader.course.folder import REFERENCES, Course
from grader.course.start import EDITOR_LINE, NAME, new_exercise
from grader.errors import GraderError
from grader.judge.exercise import Exercise
from grader.languages.known import extension_of, language_of
from grader.languages.text import text_with_lf
from grader.run.runner import Runner
from grader.service.drafts.store import Drafts, files_of, version_of
from grader.service.drafts.yaml_edits import stated, with_example
from grader.service.models import Draft, DraftTexts, Kind
from grader.service.refusal import Refusal, check_text
from grader.service.settings import Settings
from grader.submission.choose import Submission
from grader.submission.naming import Naming, name_key

KINDS_FOLDER = Path(__file__).with_name("kinds")  # Any other kind is one of `grader new`.
LARGEST_EDITED_BYTES = 200_000
_FILE_NAME = re.compile(r"(?:\w[\w .+-]{0,59}/){0,5}\w[\w .+-]{0,109}")


class Editor:
    def __init__(self, drafts: Drafts, runner: Runner, settings: Settings) -> None:
        self._drafts = drafts
        self._course = drafts.course
        self._runner = runner
        self._evaluator = settings.evaluator

    def read(self, name: str) -> Draft:
        """The draft's texts, or else the course's."""
        files = self._drafts.files(name)
        statement, description = self._paths(name)
        shown = {
            path: content
            for path, content in files.items()
            if path in (statement, description) or _is_editable(path, content)
        }
        texts = {path: text_with_lf(content) for path, content in shown.items()}
        return Draft(
            name=name,
            statement=texts.pop(statement, ""),
            description=texts.pop(description, ""),
            reference={
                _in_reference(path): texts[path]
                for path in sorted(
                    texts, key=lambda path: not self._is_entry(_in_reference(path), name)
                )
            },
            version=version_of(shown),
            is_draft=name in self._drafts.names(),
            is_published=name in self._course.names(),
        )

    def start(self, name: str, kind: Kind) -> Draft:
        if name in (*self._course.names(), *self._drafts.names()):
            raise Refusal("name_taken", name=name)
        if (path := KINDS_FOLDER / f"{kind}.yaml").is_file():
            return self.save(name, DraftTexts(**yaml.safe_load(path.read_bytes())))
        self.check_name(name)
        with tempfile.TemporaryDirectory() as folder:
            new_exercise(course := Course(folder), name, kind=kind)
            files = files_of(course, name)
        changes = {path: files[path].removeprefix(EDITOR_LINE.encode()) for path in files}
        self._drafts.change(name, changes)
        return self.read(name)

    def save(self, name: str, texts: DraftTexts) -> Draft:
        """A draft may be wrong in any way, but reaches no file outside the course."""
        with self._drafts.database.transaction():
            self.check_name(name)
            if texts.version not in (None, self.read(name).version):
                raise Refusal("changed_elsewhere")
            self._drafts.change(name, self.changes(name, texts))
            return self.read(name)

    def changes(self, name: str, texts: DraftTexts) -> dict[str, bytes | None]:
        files = self._drafts.files(name)
        statement, description = self._paths(name)
        given = {statement: texts.statement, description: texts.description}
        wanted: dict[str, str | None] = {p: text for p, text in given.items() if text is not None}
        reference = self._with_entry(texts.reference, name)
        if any(self._is_entry(file, name) and text is not None for file, text in reference.items()):
            former = (path for path in files if self._is_entry(_in_reference(path), name))
            wanted |= dict.fromkeys(former)  # It may be in another language.
        wanted |= {f"{REFERENCES}/{file}": text for file, text in reference.items()}
        changes: dict[str, bytes | None] = {}
        for path, text in wanted.items():
            check_text(path + (text or ""))
            text = text and text.replace("\r\n", "\n")
            if (text or "") == text_with_lf(files.get(path, b"")) and (text or path not in files):
                continue
            if path not in given:
                self._check_file(_in_reference(path), name, {*files, *wanted})
            changes[path] = None if text is None else text.encode()
        if content := changes.get(description):
            check_paths(content, description)
        return changes

    def add_example(self, name: str, text: str) -> Draft:
        """Make an input a visible case of the next suite."""
        check_text(text)
        draft = self.read(name)
        path = Path(self._paths(name)[1])
        description = with_example(draft.description, path, text)
        return self.save(name, DraftTexts(description=description, version=draft.version))

    def check(self, name: str) -> None:
        """Raises unless the draft could grade students as it stands."""
        if name not in self._drafts.names():
            raise Refusal("no_draft")
        if self._drafts.needs_generating(name):
            raise Refusal("generate_first")
        with self._drafts.workspace(name) as course:
            check_reference(course, course.exercise(name, evaluator=self._evaluator), self._runner)

    def publish(self, name: str, seen: str | None) -> None:
        checked = version_of(self._drafts.files(name))
        self.check(name)
        with self._drafts.database.transaction():
            if version_of(self._drafts.files(name)) != checked:
                raise Refusal("changed_since_review")
            self._drafts.publish(name, seen)

    def check_name(self, name: str) -> None:
        known = {*self._course.names(), *self._drafts.names()}
        if name in known:
            return
        if not NAME.fullmatch(name) or len(name.encode()) > 200:
            raise Refusal("bad_name")
        for other in known:
            if name_key(other) == name_key(name):  # Students' files for the two would look alike.
                raise Refusal("name_taken", name=other)

    def _with_entry(self, reference: Mapping[str, str | None], name: str) -> dict[str, str | None]:
        """The file that is the program takes the exercise's name."""
        sources = {
            file: text.encode(errors="replace")
            for file, text in reference.items()
            if text
            and "/" not in file
            and language_of(file, self._course.settings().setup.languages)
        }
        if not sources or any(self._is_entry(file, name) for file in sources):
            return dict(reference)
        entry, *others = sources
        if others:
            entry = (
                Submission.of(sources, Naming([name])).choose(Exercise(name, ()), alone=True).file
            )
        if entry not in sources:
            raise Refusal("several_programs", exercise=name)
        return {name + extension_of(f) if f == entry else f: text for f, text in reference.items()}

    def _is_entry(self, file: str, name: str) -> bool:
        is_named = file.rpartition(".")[0] == name
        return is_named and language_of(file, self._course.settings().setup.languages) is not None

    def _check_file(self, file: str, name: str, paths: set[str]) -> None:
        owner = file.partition("/")[0] if "/" in file else PurePosixPath(file).stem
        others = {*self._course.names(), *self._drafts.names()} - {name}
        path = f"{REFERENCES}/{file}"
        is_folder = any(one.startswith(f"{path}/") or path.startswith(f"{one}/") for one in paths)
        is_plain = _FILE_NAME.fullmatch(file) and len(file.encode()) < 250
        if not is_plain or is_folder or owner in others or (self._course.root / path).is_dir():
            raise Refusal("bad_file_name", file=file[:200])

    def _paths(self, name: str) -> tuple[str, str]:
        """Of the statement and the description."""
        course = self._course
        statement, description = course.statement_path(name), course.spec_path(name)
        return str(statement.relative_to(course.root)), str(description.relative_to(course.root))


def check_paths(description: bytes, path: str) -> None:
    """The files that a description names must lie in the course, and not among its hidden ones."""
    try:
        data = stated(text_with_lf(description), Path(path))
    except GraderError:
        return  # Nothing can be read through it.
    for key in ("keep", "checker"):
        if re.search(r"^\s*[/\\]|(^|[/\\])\s*\.[^/\\]", str(data.get(key))):
            raise Refusal("outside_course", key=key)


def _in_reference(path: str) -> str:
    return path.removeprefix(f"{REFERENCES}/")


def _is_editable(path: str, content: bytes) -> bool:
    is_text = len(content) <= LARGEST_EDITED_BYTES and b"\0" not in content
    return path.startswith(f"{REFERENCES}/") and is_text
