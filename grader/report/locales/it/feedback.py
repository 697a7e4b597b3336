"""A student's feedback page, in Italian."""

MESSAGES = {
    "feedback.title": "Valutazione di {name}",
    "feedback.total": "Totale: {grade}/{maximum}",
    "feedback.smallest": "L'input più piccolo trovato su cui il tuo programma sbaglia",
    "feedback.set": "Questo voto è stato assegnato dal docente.",
    "feedback.late": "Questo lavoro è arrivato {late} dopo la scadenza, il che ha ridotto il voto.",
    "feedback.too_late": (
        "Questo lavoro è arrivato {late} dopo la scadenza, quindi non è stato corretto."
    ),
    "feedback.newer": "Un tentativo più recente è arrivato {late} dopo la scadenza e non conta.",
    "feedback.outdated": "I casi sono cambiati dopo questa correzione.",
}
