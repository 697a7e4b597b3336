"""A student's feedback page, in Spanish."""

MESSAGES = {
    "feedback.title": "Evaluación de {name}",
    "feedback.total": "Total: {grade}/{maximum}",
    "feedback.smallest": "La entrada más pequeña encontrada con la que falla tu programa",
    "feedback.set": "Esta calificación la fijó tu docente.",
    "feedback.late": "Este trabajo llegó {late} después del plazo, lo que redujo su calificación.",
    "feedback.too_late": "Este trabajo llegó {late} después del plazo, por lo que no se corrigió.",
    "feedback.newer": "Un intento más reciente llegó {late} después del plazo y no cuenta.",
    "feedback.outdated": "Los casos han cambiado desde esta corrección.",
}
