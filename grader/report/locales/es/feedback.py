"""A student's feedback page, in Spanish."""

MESSAGES = {
    "feedback.title": "Evaluación de {name}",
    "feedback.total": "Total: {grade}/{maximum}",
    "feedback.smallest": "La entrada más pequeña encontrada con la que falla tu programa",
    "feedback.set": "Esta calificación la fijó tu docente.",
}
