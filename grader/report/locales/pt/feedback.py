"""A student's feedback page, in Portuguese."""

MESSAGES = {
    "feedback.title": "Avaliação de {name}",
    "feedback.total": "Total: {grade}/{maximum}",
    "feedback.smallest": "A menor entrada encontrada em que o seu programa falha",
    "feedback.set": "Esta nota foi definida pelo docente.",
}
