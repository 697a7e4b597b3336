"""A student's feedback page, in Italian."""

MESSAGES = {
    "feedback.title": "Valutazione di {name}",
    "feedback.total": "Totale: {grade}/{maximum}",
    "feedback.smallest": "L'input più piccolo trovato su cui il tuo programma sbaglia",
    "feedback.set": "Questo voto è stato assegnato dal docente.",
}
