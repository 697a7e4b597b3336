"""What the API takes and gives. The pages are rendered from the same records."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from grader.judge.result import Evidence, Status, Verdict
from grader.service.playground.pictures import Picture
from grader.spec.grammar.form import FormField

LARGEST_ID = 2**53 - 1
JobKind = Literal["generate", "audit", "try", "review", "import", "batch"]
Kind = Literal[
    "blank", "formula", "list", "text", "matrix", "commands", "function", "class", "driver", "files"
]
FileName = Annotated[str, StringConstraints(min_length=1, max_length=200)]
ShortText = Annotated[str, StringConstraints(max_length=500)]
_VERSION = "As it was read. If given, the request is refused when that has changed since."


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Error(BaseModel):
    reason: str = Field(description="A fixed word, such as `too_fast`.")
    message: str = Field(description="For a person, in the language of `Accept-Language`.")


class ExerciseSummary(BaseModel):
    name: str
    title: str
    playground: bool
    is_published: bool = True
    has_draft: bool = Field(default=False, description="Always false for a student.")


class ExerciseDetail(ExerciseSummary):
    statement: str = Field(description="Markdown.")
    statement_html: str
    starter: dict[str, str] = Field(default={}, description="Files for students to start from.")


class SuiteCase(BaseModel):
    name: str
    hidden: bool
    variation: str
    input: str
    arguments: list[str]
    outputs: list[str] = Field(description="Each `output=` value as written.")
    expected: str = Field(description="The first of them, as text to read.")


class Scenario(BaseModel):
    name: str
    input: str
    values: dict[str, str] = Field(description="Of the form's fields, if there is a form.")


class Constant(BaseModel):
    name: str
    values: list[str]
    own_value: str = Field(description="The one that the exercise uses.")


class PlaygroundDetail(BaseModel):
    form: list[list[FormField]] = Field(description="By line; empty if the input's shape varies.")
    scenarios: list[Scenario]
    constants: list[Constant]


class Question(Request):
    input: str | dict[str, str] = Field(
        description="The input's text, or the values of the form's fields by name.",
        examples=["40 10 20 30\n"],
    )
    constants: dict[str, str] = Field(default={}, description="Other values for some of them.")


class InputProblem(BaseModel):
    line: int
    field: str = Field(description="Empty if no one field is at fault.")
    message: str


class Answer(BaseModel):
    problem: InputProblem | None = Field(default=None, description="Why the input is not valid.")
    problems: list[InputProblem] = Field(default=[], description="That, and any other field's.")
    output: str | None = Field(default=None, description="What the reference prints.")
    pictures: list[Annotated[Picture, Field(discriminator="kind")]] = []
    missing_labels: list[str] = Field(default=[], description="Named by a picture, not printed.")


class Upload(Request):
    files: dict[FileName, str] = Field(
        description="The program's text by its file name, with any modules that it needs.",
        examples=[{"main.py": "print(input())\n"}],
    )


class CaseOutcome(BaseModel):
    name: str
    verdict: Verdict
    hidden: bool
    evidence: Evidence | None = Field(
        default=None, description="Only for a visible case that failed."
    )
    message: str = ""


class Cause(BaseModel):
    kind: str
    text: str
    cases: list[int] = Field(description="Positions in `cases`, from 0.")
    line: int | None = Field(
        default=None, exclude_if=lambda line: line is None, description="In the program, from 1."
    )


class FailingInput(BaseModel):
    verdict: Verdict
    evidence: Evidence


class Outcome(BaseModel):
    """An entry of `submissions` in results.json."""

    student: str
    exercise: str
    status: Status
    grade: float | None
    language: str
    message: str
    cases: list[CaseOutcome]
    diagnoses: list[Cause]
    failing_input: FailingInput | None = Field(
        default=None, description="A hint where only hidden cases fail. It is none of them."
    )
    unread_files: list[str] = Field(default=[], description="Sent, and not readable as a program.")


class SubmissionSummary(BaseModel):
    id: int
    student_id: int
    student: str = Field(description="Empty for the instructor.")
    exercise: str
    file_name: str
    created: datetime | None = Field(
        description="Null if it came in a download that tells no time."
    )
    state: Literal["queued", "running", "done"]
    status: Status | None
    grade: float | None = Field(description="The program's own, before any late penalty.")
    outdated: bool = Field(description="The grade is by another suite than today's.")
    counts: bool = Field(description="The student's grade for the exercise rests on this one.")
    late_seconds: int


class LiveVerdict(BaseModel):
    position: int = Field(description="Among the cases, from 0.")
    name: str
    verdict: Verdict


class Submission(SubmissionSummary):
    files: dict[str, str] = Field(description="The program that was graded.")
    sent_files: list[str] = Field(description="The names of all that was sent.")
    verdicts: list[LiveVerdict] = Field(description="While it runs: of the visible cases so far.")
    result: Outcome | None
    lacks_hints: bool = Field(description="Ask for `hints` to get the result with them.")


class Decision(Request):
    """The instructor's, about one student's exercise. What is left out is undone."""

    grade: Annotated[float, Field(ge=0, le=1000)] | None = Field(
        default=None, description="Out of 100."
    )
    file: ShortText = Field(default="", description="The one to grade, of those that were sent.")
    extension: ShortText = Field(default="", examples=["2 days", "2026-03-05 12:00"])
    note: ShortText = ""


class Grade(BaseModel):
    """The one that counts for an exercise, out of 100."""

    status: str = Field(description="A submission's, or `late`, or `waiting` to be graded.")
    grade: float | None
    submission_id: int | None
    outdated: bool = Field(description="It is by another suite than today's.")
    is_set: bool = Field(description="By the instructor.")
    late_seconds: int
    due: datetime | None = Field(description="The deadline, with any extension.")
    rule: str = Field(description="Whether the `last` or the `best` attempt counts.")
    takes_late_work: bool
    message: str = Field(description="Why the policy gives no grade, or a lower one.")
    decision: Decision


class StudentDetails(Request):
    """What is left out stays as it is."""

    name: ShortText | None = None
    email: ShortText | None = None
    username: ShortText | None = None
    idnumber: ShortText | None = None
    userid: ShortText | None = None
    variation: ShortText | None = None


class Merge(Request):
    other_id: Annotated[int, Field(ge=0, le=LARGEST_ID)]


class StatedPolicy(Request):
    """The keys as the file has them. One that is empty is removed, and one left out stays."""

    timezone: ShortText | None = Field(default=None, examples=["America/Sao_Paulo"])
    opens: ShortText | None = None
    deadline: ShortText | None = Field(default=None, examples=["2026-03-01 23:59"])
    grace: ShortText | None = Field(default=None, examples=["15 minutes"])
    late_penalty: ShortText | None = Field(default=None, examples=["10% a day"])
    attempt: ShortText | None = Field(default=None, examples=["last", "best"])
    grade: ShortText | None = Field(default=None, examples=["by cases", "all or nothing"])
    hints: ShortText | None = Field(default=None, examples=["on", "off"])
    version: str | None = Field(default=None, description=_VERSION)


class StudentSummary(BaseModel):
    id: int
    name: str
    account: str = Field(description="The email address, username or number from the roster.")
    latest: dict[str, SubmissionSummary] = Field(default={}, description="By exercise.")
    grades: dict[str, Grade] = Field(default={}, description="By exercise.")


class PersonalLink(BaseModel):
    student_id: int
    name: str
    account: str
    key: str
    link: str


class NewExercise(Request):
    name: ShortText
    kind: Kind = "blank"


class DraftTexts(Request):
    """What is left out stays as it is."""

    statement: str | None = Field(default=None, description="Markdown.")
    description: str | None = Field(default=None, description="The exercise file, in YAML.")
    reference: dict[FileName, str | None] = Field(
        default={},
        description="By path under `reference/`. The program takes the exercise's name. Null "
        "deletes a file.",
        examples=[{"main.py": "print(2 * int(input()))\n"}],
    )
    version: str | None = Field(default=None, description=_VERSION)


class Draft(BaseModel):
    name: str
    statement: str
    description: str
    reference: dict[str, str] = Field(description="By path under `reference/`, the program first.")
    version: str
    is_draft: bool = Field(description="False if these are the course's own files.")
    is_published: bool


class Sample(BaseModel):
    input: str
    output: str | None = None


class DraftProblem(BaseModel):
    part: Literal["description", "reference"]
    file: str = Field(default="", description="Of the reference's.")
    line: int | None = None
    message: str


class Preview(BaseModel):
    title: str
    statement_html: str
    samples: list[Sample] = []
    problems: list[DraftProblem] = []


class Example(Request):
    input: str


class FileChange(BaseModel):
    path: str
    diff: str = Field(description="From the course's file to the draft's.")
    edited_in_course: bool = Field(description="Since the draft began. Publishing undoes that.")


class Review(BaseModel):
    changes: list[FileChange]
    version: str


class Publication(Request):
    version: str | None = Field(
        default=None,
        description="Of the changes that were seen. Needed to undo an edit in the course.",
    )


class Generation(Request):
    seed: Annotated[int, Field(ge=0, le=LARGEST_ID)] | None = None
    force: bool = Field(
        default=False, description="Replace a suite that was written or edited by hand."
    )


class BatchChanges(Request):
    """What is left out stays as it was."""

    exercise: ShortText | None = Field(default=None, description="Empty for all.")
    layout: ShortText | None = None


class Progress(BaseModel):
    stage: str
    done: int
    total: int


class JobOutcome(BaseModel):
    text: str = Field(description="What the command of the same name prints.")
    data: dict[str, Any] | None = Field(default=None, description="The same, by the job's kind.")
    version: str | None = Field(default=None, description="Of the files that it holds for.")


class Job(BaseModel):
    id: int
    kind: JobKind
    exercise: str | None
    archive: str | None = Field(description="The name of the uploaded file.")
    layout: str | None
    created: datetime
    state: Literal["queued", "running", "done", "failed"]
    progress: Progress | None
    outcome: JobOutcome | None
    outdated: bool = Field(description="The exercise has changed since.")
    error: str | None
    files: list[str] = Field(description="After a batch: the class's files, as they are now.")
