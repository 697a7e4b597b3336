"""Tying `service.db` to its ledger, and moving there what release 0.1.0 kept in it."""

import json
from collections.abc import Callable
from dataclasses import fields
from datetime import datetime
from functools import cache

from grader.classroom.ledger.database import Database
from grader.classroom.ledger.ledger import Ledger
from grader.classroom.ledger.records import INSTRUCTOR, Suite, digest_of
from grader.classroom.people.identity import link, merged
from grader.classroom.people.student import Student
from grader.errors import GraderError
from grader.judge.exercise import Exercise
from grader.judge.stored import exercise_to_json
from grader.report.json import result_from_json
from grader.run.program import Program

Suites = Callable[[str], Suite | None]  # Today's, by name.

# What release 0.1.0 knew of an exercise, in the order of its digest.
_OLD_CASE = """name input outputs reduction fail_message variation program arguments exit_code
    needs_output_and_exit_code time_limit line""".split()
_OLD_RULES = "limits match tolerance checker mistakes weight withheld_cases".split()


def join_ledger(database: Database, ledger: Ledger, suites: Suites) -> None:
    """The ledger's part is done first and only once, so a crash at any point loses nothing."""
    [(service_id,)] = database.rows("SELECT id FROM service")
    note = f"service {service_id}"
    has_old_tables = database.rows("SELECT 1 FROM sqlite_master WHERE name = 'submissions'")
    with ledger.transaction():
        if (new_ids := ledger.note(note)) is None:
            if database.rows("SELECT 1 FROM keys"):
                raise GraderError(  # In another ledger, a key's id would be somebody else's.
                    f"{ledger.out} no longer has the ledger with this service's students and "
                    "submissions. Put that folder back. To start afresh instead, delete "
                    ".grader/service/service.db: every student then needs a new link."
                )
            new_ids = {}
            if has_old_tables:
                new_ids = _move_people(database, ledger)
                _move_submissions(database, ledger, new_ids, suites)
            ledger.set_note(note, new_ids)
    if has_old_tables:
        with database.transaction() as changes:
            keys = database.rows("SELECT key_digest, id FROM people WHERE student IS NOT NULL")
            changes.executemany(
                "INSERT INTO keys VALUES (?, ?, NULL)",
                [(digest, new_ids[str(old)]) for digest, old in keys],
            )
            for table in ("files", "submissions", "people"):
                changes.execute(f"DROP TABLE {table}")


def _move_people(database: Database, ledger: Ledger) -> dict[str, int]:
    """Returns the new ids by the old. Each stays the same, unless the ledger has used it."""
    rows = database.rows("SELECT id, student FROM people WHERE student IS NOT NULL ORDER BY id")
    students, known = [_student(stored) for _, stored in rows], ledger.people()
    new_ids, taken = {str(INSTRUCTOR): INSTRUCTOR}, set()
    for (old, _), student, found in zip(rows, students, link(students, known), strict=True):
        if found and (person := min(found)) not in taken:  # Two with links of their own stay two.
            ledger.edit(person, merged(known[person], student))
        else:
            person = ledger.add_person(student, id=old)
        new_ids[str(old)] = person
        taken.add(person)
    return new_ids


def _student(stored: str) -> Student:
    old = json.loads(stored)
    kept = {one.name: old[one.name] for one in fields(Student) if one.name in old}
    return Student(**{**kept, "groups": tuple(old["groups"]), "team": "", "listed": True})


def _move_submissions(
    database: Database, ledger: Ledger, new_ids: dict[str, int], suites: Suites
) -> None:
    @cache
    def digest_today(name: str, graded_by: str) -> str:
        """Empty if the suite has changed since."""
        suite, (digest, _, variation) = suites(name), graded_by.partition(" ")
        return suite.digest(variation) if suite and _old_digest(suite.exercise) == digest else ""

    for (number,) in database.rows("SELECT id FROM submissions ORDER BY id"):
        [row] = database.rows("SELECT * FROM submissions WHERE id = ?", number)
        query = "SELECT name, content FROM files WHERE submission_id = ?"
        files = dict(map(tuple, database.rows(query, number)))
        person, sent = new_ids[str(row["person_id"])], datetime.fromisoformat(row["created"])
        attempt = ledger.add_attempt(person, row["exercise"], files, sent, id=number)
        if row["result"]:  # Without a status, it was waiting to be graded again.
            suite = digest_today(row["exercise"], row["graded_by"]) if row["status"] else ""
            result = result_from_json(json.loads(row["result"]))
            ledger.record(attempt, result, suite, program=Program(row["file_name"], files))


def _old_digest(exercise: Exercise) -> str:
    data = exercise_to_json(exercise)
    rules = {key: data["rules"][key] for key in _OLD_RULES} | {"weight": 1.0}
    cases = [{key: case[key] for key in _OLD_CASE} for case in data["cases"]]
    old = {"name": data["name"], "cases": cases, "rules": rules, "files": data["files"]}
    old["evaluator"] = data["evaluator"]
    return "" if exercise.rules.all_or_nothing else digest_of(1, old)
