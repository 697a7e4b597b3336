"""Fetching an exercise's suite from the address at which a course publishes its handout."""

import re
from http.client import HTTPException
from urllib.error import HTTPError, URLError
from urllib.parse import quote
from urllib.request import urlopen

from grader.cases.read import MOST_BYTES, parse_cases
from grader.course.folder import SUITES, Course
from grader.course.stamp import parse_stamp
from grader.errors import GraderError
from grader.files import replace_file

TIMEOUT_SECONDS = 20
ABSENT = (403, 404, 410)  # Some static hosts answer 403 for a file that they do not have.


def download_suite(course: Course, typed: str, base_url: str) -> tuple[str, str]:
    """Save the suite, and its stamp if one is published. Returns its name and address.

    In `base_url`, `{chapter}` stands for the first number of the exercise's name.
    """
    tried = []
    for name in _spellings(typed):
        chapter = re.search("[0-9]+", name)
        base = base_url.replace("{chapter}", chapter[0] if chapter else "").rstrip("/")
        for folder in (base, f"{base}/{SUITES}"):
            address = f"{folder}/{quote(name)}"
            if (suite := _fetch(f"{address}.cases")) is not None:
                _save(course, name, suite, address)
                return name, f"{address}.cases"
            tried.append(f"{address}.cases")
    raise GraderError(f"not found at {', '.join(tried)}")


def _spellings(typed: str) -> list[str]:
    """`ep7_3` is most likely published as `EP07_03`."""
    padded = re.sub("[0-9]+", lambda digits: digits[0].zfill(2), typed)
    return list(dict.fromkeys((padded, padded.upper(), typed)))


def _save(course: Course, name: str, suite: bytes, address: str) -> None:
    """The suite goes last, so that a broken download never leaves it without its rules."""
    cases = parse_cases(suite, source=f"{address}.cases")
    if not any(case.outputs or case.exit_code is not None for case in cases):
        raise GraderError(f"{address}.cases is not a suite: it has no 'output=' line")
    stamp = _fetch(f"{address}.json")
    if stamp and b'"cases_digest"' in stamp:  # Some hosts answer any address with a page.
        parse_stamp(stamp, source=f"{address}.json")
        replace_file(course.stamp_path(name), stamp)
    replace_file(course.cases_path(name), suite)


def _fetch(url: str) -> bytes | None:
    try:
        with urlopen(url, timeout=TIMEOUT_SECONDS) as response:
            content: bytes = response.read(MOST_BYTES + 1)
            promised = response.headers.get("Content-Length", "")
    except HTTPError as error:
        if error.code in ABSENT:
            return None
        raise GraderError(f"{url}: {error}") from None
    except (OSError, HTTPException, ValueError) as error:
        if isinstance(error, URLError) and isinstance(error.reason, FileNotFoundError):
            return None
        raise GraderError(f"{url}: {error}") from None
    if promised.isdecimal() and int(promised) != len(content):
        raise GraderError(f"{url}: only {len(content)} of {promised} bytes were read")
    return content
