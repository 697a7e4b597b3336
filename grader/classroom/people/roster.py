"""Moodle's participant list or grading worksheet."""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from grader.classroom.people.student import KEYS, Student, name_key
from grader.classroom.people.worksheet import (
    Worksheet,
    participant_of,
    participants_only,
    read_worksheet,
    with_columns_by_form,
)
from grader.classroom.table import Line, Table, read_table
from grader.errors import GraderError

# Moodle's titles in English, Portuguese, Spanish, French and Italian, then some that people type.
# A worksheet needs none of them: see `worksheet`.
_TITLES = {
    "identifier": "Identifier|Identificador|Identifiant|Identificativo",
    "full name": "Full name|Nome completo|Nombre completo|Nom complet|First name / Last name"
    "|Student|Student name|Aluno|Estudante|Alumno|Estudiante|Étudiant|Studente",
    "first name": "First name|Nome|Nombre|Prénom|Vorname",
    "last name": "Last name|Surname|Sobrenome|Apelido|Apellido(s)|Apellido|Nom de famille|Cognome"
    "|Nachname",
    "name": "Name|Nom",  # Whichever part the other columns lack.
    "userid": "User ID|Moodle ID|ID do usuário|ID de usuario|ID utilisateur|ID utente",
    "username": "Username|Login|Identificação de usuário|Nome de usuário|Nome de utilizador"
    "|Nombre de usuario|Nom d'utilisateur|Nome utente",
    "email": "Email address|Email|Endereço de email|Dirección de correo|Dirección email|Correo"
    "|Correo electrónico|Adresse de courriel|Courriel|Indirizzo email",
    "idnumber": "ID number|Student ID|Número de identificação|Número de ID|Matrícula"
    "|Numéro d'identification|Codice identificativo",
    "id": "ID",
    "groups": "Groups|Group|Grupos|Grupo|Groupes|Groupe|Gruppi|Gruppo|Gruppen|Gruppe",
    "folder": "Folder",
    "variation": "Variation|Variant|Variação|Variación|Variante|Variazione",
    "grade": "Grade|Nota|Avaliação|Calificación|Note|Valutazione",
    "submitted": "Last modified (submission)|Última modificação (envio)"
    "|Última modificação (submissão)|Última atualização (submissão)|Última modificación (entrega)"
    "|Última modificación (envío)|Dernière modification (travail remis)|Ultima modifica (consegna)",
    "maximum": "Maximum grade|Nota máxima|Calificación máxima|Note maximale|Valutazione massima"
    "|Scale",
    "status": "Status|Estado|Statut|Stato",
    "comments": "Feedback comments",
}
_IDENTIFYING = {"identifier", "full name", "first name", "last name", "name", "folder", "id", *KEYS}


class Roster(NamedTuple):
    students: list[Student]
    worksheet: Worksheet | None = None  # If it is one.


def read_roster(path: Path, *, variation_column: str | None = None) -> Roster:
    titles = {meaning: spellings.split("|") for meaning, spellings in _TITLES.items()}
    if variation_column:
        del titles["variation"]  # It goes last, so that it wins a title such as Group.
        titles["variation"] = [variation_column]
    table = read_table(path, titles)
    if participants := participants_only(table):
        by_form = with_columns_by_form(_with_email_column(participants))
        if "identifier" in by_form.columns:
            table = by_form
        elif not set(KEYS) & set(table.columns) or "grade" in table.columns:
            raise GraderError(
                f"{path} looks like a grading worksheet, but some of its columns are missing or "
                "were moved. Use it as Moodle gives it."
            )
    table = _with_email_column(table)
    if not _IDENTIFYING & set(table.columns):
        raise GraderError(
            f"{path}: no row has column titles such as 'Full name', 'Username' or 'Email address'. "
            "Use Moodle's participant list or grading worksheet, or add a row of such titles."
        )
    if variation_column and "variation" not in table.columns:
        raise GraderError(
            f"{path} has no column {variation_column!r}. It has: {', '.join(table.header)}."
        )
    students = _without_repeats(table)
    if not students:
        raise GraderError(f"{path} lists no students below its column titles.")
    is_worksheet = {"identifier", "grade"} <= set(table.columns)
    return Roster(students, read_worksheet(table) if is_worksheet else None)


def _with_email_column(table: Table) -> Table:
    """Addresses show what they are, whatever their title. A title that is one is no title."""
    titled = {at for columns in table.columns.values() for at in columns}
    if "email" in table.columns or any("@" in title for title in table.header):
        return table
    for at in reversed(range(len(table.header))):
        cells = list(filter(None, table.cells_under(at)))
        is_email = cells and all(re.fullmatch(r"[^@\s]+@[^@\s]+", cell) for cell in cells)
        if is_email and at not in titled:
            return table._replace(columns={**table.columns, "email": [at]})
    return table


def assignment_of(file_name: str) -> str:
    """What the names of an Assignment's download and worksheet share: its id, at their end."""
    match = re.search(r"-(\d+)(?: ?\(\d+\))?(?:\.\w+)?$", file_name)
    return match[1] if match else file_name


def _student(table: Table, line: Line) -> Student:
    keys = {key: _first_cell(table, line, key) for key in KEYS}
    # Moodle's list of users has `id` beside `idnumber`. Elsewhere it is the school's number.
    meant = "userid" if "idnumber" in table.columns and "id" in table.header else "idnumber"
    keys[meant] = keys[meant] or _first_cell(table, line, "id")
    first, last, other = (table.cell(line, part) for part in ("first name", "last name", "name"))
    first, last = (other, last) if last and not first else (first, last or other)
    name = " ".join((_first_cell(table, line, "full name") or f"{first} {last}").split())
    folder = table.cell(line, "folder")
    participant = participant_of(table, line)
    return Student(
        label=name or folder or next(filter(None, keys.values()), table.cell(line, "identifier")),
        name=name,
        sort_name=f"{last} {first}" if first and last else "",
        userid=keys["userid"].removesuffix(".0"),
        username=keys["username"],
        email=keys["email"],
        idnumber=keys["idnumber"],
        participant=participant,
        assignment=assignment_of(table.path.name) if participant else "",
        folder=folder,
        groups=_groups_in(table.cell(line, "groups")),
        variation=table.cell(line, "variation"),
        listed=True,
    )


def _groups_in(cell: str) -> tuple[str, ...]:
    """Moodle puts commas between groups, whose names may have commas too."""
    parts = cell.split(", ") if cell else []
    runs = (parts[at : at + count] for count in (1, 2, 3) for at in range(len(parts)))
    return tuple(dict.fromkeys(map(", ".join, runs)))


def _first_cell(table: Table, line: Line, meaning: str) -> str:
    return next((line.cells[column] for column in table.columns.get(meaning, ())), "")


def _without_repeats(table: Table) -> list[Student]:
    students = []
    seen: dict[Student, tuple[Student, Line]] = {}
    for line in table.lines:
        student = _student(table, line)
        if not name_key(student.label):
            continue
        person = replace(student, groups=(), variation="")
        if person not in seen or not (student.participant or _has_key(student)):
            seen[person] = student, line
            students.append(student)
        elif seen[person][0].variation != student.variation:
            raise GraderError(
                f"{table.path}:{line.number}: {student.label} is also on line "
                f"{seen[person][1].number}, with another variation. Keep one of the two."
            )
    return students


def _has_key(student: Student) -> bool:
    return any(getattr(student, key) for key in KEYS)
