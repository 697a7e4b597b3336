"""Deadlines, extensions and overrides on the service's pages, in Italian."""

MESSAGES = {
    "policy.course_hint": (
        "Per ogni esercizio che non ne ha di proprie. Salvando si applicano subito."
    ),
    "policy.exercise_hint": (
        "Un campo vuoto segue le regole del corso. Salvando si applicano subito."
    ),
    "policy.opens": "Apertura",
    "policy.deadline": "Scadenza",
    "policy.timezone": "Fuso orario",
    "policy.grace": "Tolleranza",
    "policy.late_penalty": "Penalità per il ritardo",
    "policy.penalty_hint": "Senza una penalità, le consegne in ritardo non contano.",
    "policy.such_as": "Come {example}",
    "policy.attempt": "Consegna che conta",
    "policy.last": "L’ultima",
    "policy.best": "La migliore",
    "policy.grade": "Voto",
    "policy.by cases": "In base ai casi superati",
    "policy.all or nothing": "Tutto o niente",
    "policy.as_the_course": "Come nel corso",
    "policy.save": "Salva",
    "policy.saved": "Salvato.",
    "policy.extension": "Proroga",
    "policy.set_grade": "Voto, su 100",
    "policy.file": "File da valutare",
    "policy.note": "Nota",
    "policy.decision_hint": "Lo studente può leggere la nota. Svuota un campo per annullarlo.",
    "policy.decide": "Scegli un file o assegna un voto",
    "policy.hints": "Suggerimenti",
    "policy.on": "Attivi",
    "policy.off": "Nessuno, come a un esame",
}
