"""What the API takes and gives. The pages are rendered from the same records."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from grader.judge.result import Evidence, Status, Verdict
from grader.service.playground.pictures import Picture
from grader.spec.grammar.form import FormField

LARGEST_ID = 2**53 - 1
JobKind = Literal["generate", "audit", "batch"]
FileName = Annotated[str, StringConstraints(min_length=1, max_length=200)]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Error(BaseModel):
    reason: str = Field(description="A fixed word, such as `too_fast`.")
    message: str = Field(description="For a person, in the language of `Accept-Language`.")


class ExerciseSummary(BaseModel):
    name: str
    title: str
    playground: bool


class ExerciseDetail(ExerciseSummary):
    statement: str = Field(description="Markdown.")
    statement_html: str


class SuiteCase(BaseModel):
    name: str
    hidden: bool
    variation: str
    input: str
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


class SubmissionSummary(BaseModel):
    id: int
    student_id: int
    student: str = Field(description="Empty for the instructor.")
    exercise: str
    file_name: str
    created: datetime
    state: Literal["queued", "running", "done"]
    status: Status | None
    grade: float | None


class Submission(SubmissionSummary):
    files: dict[str, str]
    result: Outcome | None


class StudentSummary(BaseModel):
    id: int
    name: str
    account: str = Field(description="The email address, username or number from the roster.")
    latest: dict[str, SubmissionSummary] = Field(description="By exercise.")


class PersonalLink(BaseModel):
    student_id: int
    name: str
    account: str
    key: str
    link: str


class Generation(Request):
    seed: Annotated[int, Field(ge=0, le=LARGEST_ID)] | None = None
    force: bool = Field(
        default=False, description="Replace a suite that was written or edited by hand."
    )


class Progress(BaseModel):
    stage: str
    done: int
    total: int


class JobOutcome(BaseModel):
    text: str = Field(description="What the command of the same name prints.")
    data: dict[str, Any] | None = Field(default=None, description="An audit's findings.")


class Job(BaseModel):
    id: int
    kind: JobKind
    exercise: str | None
    archive: str | None = Field(description="The name of a batch's zip.")
    created: datetime
    state: Literal["queued", "running", "done", "failed"]
    progress: Progress | None
    outcome: JobOutcome | None
    error: str | None
    files: list[str] = Field(description="Those that a batch has written so far.")
