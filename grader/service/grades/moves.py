"""Which grades another version of an exercise would move. Nothing is recorded."""

from grader.cases.case import Evaluator
from grader.classroom.gradebook import Gradebook, Move
from grader.classroom.grading.jobs import ThisMachine
from grader.classroom.grading.marker import Marker
from grader.classroom.grading.pending import grade_pending
from grader.classroom.grading.references import References
from grader.classroom.ledger.ledger import Ledger
from grader.classroom.preview import moves_between, scratch_copy
from grader.course.folder import Course
from grader.progress import Progress
from grader.run.runner import Runner


def moves(
    ledger: Ledger,
    name: str,
    published: Course,
    drafted: Course,
    *,
    evaluator: Evaluator,
    runner: Runner,
    progress: Progress,
) -> list[Move]:
    with scratch_copy(ledger) as copy:
        before = Gradebook.of(ledger, published, evaluator=evaluator)
        after = Gradebook.of(copy, drafted, evaluator=evaluator)
        if name not in after.columns:  # Nobody has sent it.
            return []
        after.columns = {name: after.columns[name]}
        machine, references = ThisMachine(runner), References(drafted, after, runner, [name])
        marker = Marker(copy, drafted.names(), machine)
        grade_pending(after, marker, [], references, progress)
        return list(moves_between(before, after))
