"""A case while its lines are being read, and the tags that both evaluators read alike."""

from grader.cases.case import Case, Reduction
from grader.cases.syntax.values import parse_reduction
from grader.cases.text import trim


class Draft:
    def __init__(self) -> None:
        self.name = ""
        self.line = 0
        self.inputs: list[str] = []
        self.outputs: list[str] = []
        self.reduction: Reduction | None = None
        self.fail_message: str | None = None
        self.variation = ""
        self.program = ""
        self.arguments: tuple[str, ...] = ()
        self.exit_code: int | None = None
        self.needs_output_and_exit_code = False
        self.time_limit: float | None = None

    def copy(self) -> "Draft":
        twin = Draft()
        vars(twin).update(vars(self), outputs=list(self.outputs))
        return twin

    def set_common(self, tag: str, value: str) -> None:
        if tag == "grade reduction":
            self.reduction = parse_reduction(value)
        elif tag == "variation":
            self.variation = trim(value)
        elif tag == "program to run":
            self.program = trim(value)

    def finish(self) -> Case:
        return Case(
            name=self.name,
            input="".join(self.inputs),
            outputs=tuple(self.outputs),
            reduction=self.reduction,
            fail_message=self.fail_message,
            variation=self.variation,
            program=self.program,
            arguments=self.arguments,
            exit_code=self.exit_code,
            needs_output_and_exit_code=self.needs_output_and_exit_code,
            time_limit=self.time_limit,
            line=self.line,
        )
