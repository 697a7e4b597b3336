"""Moodle's participant list or grading worksheet."""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from grader.classroom.student import KEYS, Student, with_unique_labels
from grader.classroom.table import Line, Table, parse_number, read_table
from grader.errors import GraderError

# Moodle's titles in English, Portuguese, Spanish, French and Italian, then some that people type.
_TITLES = {
    "identifier": "Identifier|Identificador|Identifiant|Identificativo",
    "full name": "Full name|Nome completo|Nombre completo|Nom complet|First name / Last name"
    "|Student|Student name|Aluno|Estudante|Alumno|Estudiante|Étudiant|Studente",
    "name part": "First name|Last name|Surname|Name|Nome|Sobrenome|Apelido|Nombre|Apellido(s)"
    "|Apellido|Prénom|Nom|Nom de famille|Cognome",
    "userid": "User ID|Moodle ID|ID do usuário|ID de usuario|ID utilisateur|ID utente",
    "username": "Username|Login|Identificação de usuário|Nome de usuário|Nome de utilizador"
    "|Nombre de usuario|Nom d'utilisateur|Nome utente",
    "email": "Email address|Email|Endereço de email|Dirección de correo|Dirección email|Correo"
    "|Correo electrónico|Adresse de courriel|Courriel|Indirizzo email",
    "idnumber": "ID number|Student ID|Número de identificação|Número de ID|Matrícula"
    "|Numéro d'identification|Codice identificativo",
    "id": "ID",
    "groups": "Groups|Group|Grupos|Grupo|Groupes|Groupe|Gruppi|Gruppo",
    "folder": "Folder",
    "variation": "Variation|Variant|Variação|Variación|Variante|Variazione",
    "grade": "Grade|Nota|Avaliação|Calificación|Note|Valutazione",
    "submitted": "Last modified (submission)|Última modificação (envio)"
    "|Última modificação (submissão)|Última atualização (submissão)|Última modificación (entrega)"
    "|Última modificación (envío)|Dernière modification (travail remis)|Ultima modifica (consegna)",
    "maximum": "Maximum grade|Nota máxima|Calificación máxima|Note maximale|Valutazione massima",
}
_IDENTIFYING = {"identifier", "full name", "name part", "folder", "id", *KEYS}


class Roster(NamedTuple):
    students: list[Student]
    table: Table
    maximum: float | None  # The assignment's highest grade, which a worksheet gives.

    @property
    def is_worksheet(self) -> bool:
        return {"identifier", "grade"} <= set(self.table.columns)


def read_roster(path: Path, *, variation_column: str | None = None) -> Roster:
    titles = {meaning: spellings.split("|") for meaning, spellings in _TITLES.items()}
    if variation_column:
        del titles["variation"]  # It goes last, so that it wins a title such as Group.
        titles["variation"] = [variation_column]
    table = read_table(path, titles)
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
    return Roster(with_unique_labels(students), table, _maximum(table))


def participant_of(table: Table, line: Line) -> str:
    """The number in `Participant 123`, which some languages write without the space."""
    number = re.search(r"\d+$", table.cell(line, "identifier"))
    return number[0] if number else ""


def _maximum(table: Table) -> float | None:
    typed = [(line, cell) for line in table.lines if (cell := table.cell(line, "maximum"))]
    maximum = next(filter(None, (parse_number(cell) for _, cell in typed)), None)
    if typed and maximum is None:
        line, cell = typed[0]
        raise GraderError(
            f"{table.path}:{line.number}: the maximum grade {cell!r} is not a number such as 10.00."
        )
    return maximum


def _student(table: Table, line: Line) -> Student:
    keys = {key: _first_cell(table, line, key) for key in KEYS}
    # Moodle's list of users has `id` beside `idnumber`. Elsewhere it is the school's number.
    meant = "userid" if "idnumber" in table.columns and "id" in table.header else "idnumber"
    keys[meant] = keys[meant] or _first_cell(table, line, "id")
    name = _first_cell(table, line, "full name") or table.cell(line, "name part")
    name = " ".join(name.split())
    folder = table.cell(line, "folder")
    groups = table.cell(line, "groups")
    participant = participant_of(table, line)
    return Student(
        label=name or folder or next(filter(None, keys.values()), participant and "Participant"),
        name=name,
        userid=keys["userid"].removesuffix(".0"),
        username=keys["username"],
        email=keys["email"],
        idnumber=keys["idnumber"],
        participant=participant,
        folder=folder,
        groups=tuple(filter(None, dict.fromkeys([groups, *groups.split(", ")]))),
        variation=table.cell(line, "variation"),
    )


def _first_cell(table: Table, line: Line, meaning: str) -> str:
    return next((line.cells[column] for column in table.columns.get(meaning, ())), "")


def _without_repeats(table: Table) -> list[Student]:
    students = []
    seen: dict[Student, tuple[Student, Line]] = {}
    for line in table.lines:
        student = _student(table, line)
        if not student.label:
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
