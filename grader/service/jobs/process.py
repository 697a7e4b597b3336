"""One job, in a process of its own and at a low priority, so that students are served first.

The order comes as a line of JSON on stdin. Lines of progress go to stdout, then the outcome or the
error. The process ends when stdin closes, so it never outlives the service.
"""

import json
import os
import sqlite3
import sys
import threading
from contextlib import closing, redirect_stdout

from grader.course.folder import Course
from grader.errors import GraderError
from grader.service.drafts.store import Drafts
from grader.service.jobs.orders import Order, Worker
from grader.service.storage.schema import open_database

NICENESS = 10


def main() -> None:
    os.nice(NICENESS)
    order, service = Order.model_validate_json(sys.stdin.buffer.readline()), sys.stdout
    threading.Thread(target=_end_with_the_service, daemon=True).start()

    def tell(**news: object) -> None:
        service.write(json.dumps(news) + "\n")
        service.flush()

    def progress(stage: str, done: int, total: int) -> None:
        tell(progress={"stage": stage, "done": done, "total": total})

    settings = order.settings
    try:
        with (
            redirect_stdout(sys.stderr),  # An instructor's own strategy may print.
            settings.runner() as runner,
            closing(open_database(settings)) as database,
        ):
            drafts = Drafts(database, Course(settings.course), settings.state)
            outcome = Worker(order, drafts, runner, progress).carry_out()
    except (GraderError, OSError, sqlite3.Error) as error:
        tell(error=order.shown(str(error)))
    else:
        tell(outcome=outcome.model_dump(mode="json"))


def _end_with_the_service() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


if __name__ == "__main__":
    main()
