"""`grader serve`."""

import argparse
import re
import sys
from pathlib import Path

from grader.cli.options import add_evaluator_option, add_runner_options, positive_integer
from grader.errors import GraderError
from grader.run.runner import Sandbox
from grader.service.settings import Quotas, Settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, default=Settings.port, metavar="N", help="(default: %(default)s)"
    )
    parser.add_argument(
        "--host", default=Settings.host, help="the address to listen on (default: %(default)s)"
    )
    parser.add_argument(
        "--url", type=_site, help="where browsers reach the service, such as its HTTPS proxy"
    )
    parser.add_argument("--locale", help="the pages' language (default: each browser's)")
    parser.add_argument(
        "--rate",
        type=positive_integer,
        default=Quotas.submissions_a_minute,
        metavar="N",
        help="submissions a minute for each student (default: %(default)s)",
    )
    parser.add_argument(
        "--queue",
        type=positive_integer,
        default=Quotas.waiting_submissions,
        metavar="N",
        help="submissions that may wait in all (default: %(default)s)",
    )
    add_evaluator_option(parser)
    add_runner_options(parser)


def run(options: argparse.Namespace) -> int:
    if sys.platform == "win32":
        raise GraderError("The service needs Linux. On Windows, run it in WSL.")
    from grader.web.server import serve  # Slow to import, and not needed for --help.

    settings = Settings(
        course=Path.cwd(),
        host=options.host,
        port=options.port,
        url=options.url,
        locale=options.locale,
        evaluator=options.evaluator,
        sandbox=Sandbox.OFF if options.no_sandbox else Sandbox.REQUIRED,
        python=options.python,
        jobs=options.jobs,
        quotas=Quotas(submissions_a_minute=options.rate, waiting_submissions=options.queue),
    )
    serve(settings, announce=_announce)
    return 0


def _announce(link: str) -> None:
    print(f"Open this link as the instructor, and keep it private:\n{link}", flush=True)
    print("Serving. Ctrl-C stops; accepted work is kept.", file=sys.stderr)


def _site(text: str) -> str:
    """In the form that browsers send as `Origin`."""
    site = re.fullmatch(
        r"(https://[^/?#@\s]+?)(?::443)?/?|(http://[^/?#@\s]+?)(?::80)?/?", text.lower()
    )
    if site is None:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not an address without a path, such as https://grader.example.org"
        )
    return site[1] or site[2]
