"""Deadlines, extensions and overrides on the service's pages, in Spanish."""

MESSAGES = {
    "policy.course_hint": (
        "Para todo ejercicio que no defina las suyas. Al guardar se aplican de inmediato."
    ),
    "policy.exercise_hint": (
        "Un campo vacío sigue las reglas del curso. Al guardar se aplican de inmediato."
    ),
    "policy.opens": "Apertura",
    "policy.deadline": "Plazo",
    "policy.timezone": "Zona horaria",
    "policy.grace": "Margen",
    "policy.late_penalty": "Penalización por retraso",
    "policy.penalty_hint": "Sin penalización, las entregas tardías no cuentan.",
    "policy.such_as": "Como {example}",
    "policy.attempt": "Entrega que cuenta",
    "policy.last": "La última",
    "policy.best": "La mejor",
    "policy.grade": "Nota",
    "policy.by cases": "Por casos superados",
    "policy.all or nothing": "Todo o nada",
    "policy.as_the_course": "Como en el curso",
    "policy.save": "Guardar",
    "policy.saved": "Guardado.",
    "policy.extension": "Prórroga",
    "policy.set_grade": "Nota, sobre 100",
    "policy.file": "Archivo a calificar",
    "policy.note": "Observación",
    "policy.decision_hint": (
        "El estudiante puede leer la observación. Vacía un campo para deshacerlo."
    ),
    "policy.decide": "Elegir un archivo o fijar la nota",
    "policy.hints": "Pistas",
    "policy.on": "Activadas",
    "policy.off": "Ninguna, como en un examen",
}
