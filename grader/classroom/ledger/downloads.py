"""Keeping a download's hand-ins, so that reading it again adds nothing and corrects its owners."""

import json
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from grader.classroom.ledger.ledger import Ledger, handin_digest
from grader.classroom.ledger.records import Handin


class Kept(NamedTuple):
    handin: int
    examined: str | None  # As given to `set_answers`.
    unused: list[str]


def keep(ledger: Ledger, owners: Sequence[int], handin: Handin, *, reassign: bool) -> list[Kept]:
    """Each owner's copy of the hand-in, which is added unless the ledger has it.

    With `reassign`, anybody else who was taken for its owner loses it.
    """
    with ledger.transaction() as changes:
        copies = _copies(ledger, handin)
        if copies and not reassign:
            owners = list(copies)
        former = [person for person in copies if person not in owners]
        kept = []
        for person in owners:
            if (row := copies.get(person)) is None:
                kept.append(Kept(ledger.add_handin(person, handin), None, []))
                continue
            sent = handin.sent.isoformat() if handin.sent else row["sent"]
            facts = sent, handin.source, handin.has_history or row["has_history"]
            if facts != (row["sent"], row["source"], row["has_history"]):
                changes.execute(
                    "UPDATE handins SET sent = ?, source = ?, has_history = ? WHERE id = ?",
                    (*facts, row["id"]),
                )
            kept.append(Kept(row["id"], row["examined"], json.loads(row["unused"] or "[]")))
        if former:
            _delete(ledger, [(copies[person]["id"], person) for person in former])
        return kept


def _copies(ledger: Ledger, handin: Handin) -> dict[int, Any]:
    """By person. It is known if it is what this sender last sent, here or anywhere.

    So an old download, graded again, does not displace late work that came after it.
    """
    rows = ledger.rows(
        """SELECT id, person, source, sent, has_history, digest, examined, unused FROM handins
        WHERE sender = ? AND activity = ? AND folder = ? ORDER BY id""",
        *(handin.sender, handin.activity, handin.folder),
    )
    digest = handin_digest(handin)
    last = {row["person"]: row for row in rows}
    last_here = {row["person"]: row for row in rows if row["source"] == handin.source}
    return {
        row["person"]: row
        for row in (*last.values(), *last_here.values())
        if row["digest"] == digest
    }


def set_answers(
    ledger: Ledger,
    handin: int,
    answers: Mapping[str, bool],
    *,
    alone: bool,
    examined: str,
    unused: Sequence[str],
) -> None:
    """Make the hand-in an attempt at these exercises. Each comes with whether that is sure."""
    with ledger.transaction() as changes:
        changes.execute(
            "UPDATE handins SET examined = ?, unused = ? WHERE id = ?",
            (examined, json.dumps(unused), handin),
        )
        if alone and not unused and any(answers.values()):  # Now its files are accounted for.
            changes.execute("DELETE FROM attempts WHERE handin = ? AND unplaced", (handin,))
        changes.executemany(
            """INSERT INTO attempts (handin, exercise, alone, unplaced) VALUES (?, ?, ?, ?)
            ON CONFLICT (handin, exercise) DO UPDATE
            SET alone = excluded.alone, unplaced = 0, basis = NULL
            WHERE NOT excluded.unplaced AND (unplaced OR excluded.alone > alone)""",
            [(handin, name, alone, not is_sure) for name, is_sure in answers.items()],
        )


def finish_download(
    ledger: Ledger, source: str, handins: Sequence[int], exercises: Sequence[str], deadline: str
) -> set[str]:
    """Note what the download held, and return the exercises that it surely answers.

    Its `deadline`, be it empty, is now that of its students in those of `exercises` that they sent.
    """
    held = "handin IN (SELECT value FROM json_each(?1))"
    joined = "attempts JOIN handins ON handin = handins.id"
    with ledger.transaction(durable=False) as changes:
        ledger.set_note(f"last from {source}", handins)
        changes.execute(
            f"""UPDATE attempts SET deadline = ?2 WHERE id IN (
                SELECT attempts.id FROM {joined} WHERE deadline != ?2
                AND exercise IN (SELECT value FROM json_each(?3))
                AND (person, exercise) IN (SELECT person, exercise FROM {joined} WHERE {held}))""",
            (json.dumps(handins), deadline, json.dumps(exercises)),
        )
        query = f"SELECT DISTINCT exercise FROM attempts WHERE {held} AND NOT unplaced"
        return {name for (name,) in ledger.rows(query, json.dumps(handins))}


def senders_from(ledger: Ledger, source: str) -> set[str]:
    query = "SELECT DISTINCT sender FROM handins WHERE source = ?"
    return {sender for (sender,) in ledger.rows(query, source)}


def withdraw_senders(ledger: Ledger, source: str, senders: Collection[str]) -> None:
    rows = ledger.rows("SELECT id, person, sender FROM handins WHERE source = ?", source)
    _delete(ledger, [(handin, person) for handin, person, sender in rows if sender in senders])


def withdraw(ledger: Ledger, source: str, exercises: Collection[str] = ()) -> bool:
    """Take back what this path held when it was last graded, or only its attempts at `exercises`.

    False if there was nothing to take.
    """
    with ledger.transaction() as changes:
        query = "SELECT id, person FROM handins WHERE id IN (SELECT value FROM json_each(?))"
        handins = ledger.rows(query, json.dumps(ledger.note(f"last from {source}", [])))
        if not exercises:
            _delete(ledger, handins)
            return bool(handins)
        ids = [(handin,) for handin, _ in handins]
        changes.executemany("UPDATE handins SET examined = NULL WHERE id = ?", ids)
        pairs = [(handin, name) for handin, _ in handins for name in exercises]
        query = "DELETE FROM attempts WHERE handin = ? AND exercise = ?"
        return changes.executemany(query, pairs).rowcount > 0


def _delete(ledger: Ledger, handins: Sequence[tuple[int, int]]) -> None:
    """Hand-ins, each with its person, who goes too if nothing else ever named them."""
    with ledger.transaction() as changes:
        changes.executemany("DELETE FROM handins WHERE id = ?", [one[:1] for one in handins])
        for person in {person for _, person in handins}:
            found = ledger.person(person)
            has_work = ledger.rows("SELECT 1 FROM handins WHERE person = ? LIMIT 1", person)
            if found and not found[1].listed and not has_work:
                ledger.remove(person)
