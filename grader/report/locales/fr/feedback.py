"""A student's feedback page, in French."""

MESSAGES = {
    "feedback.title": "Évaluation de {name}",
    "feedback.total": "Total : {grade}/{maximum}",
    "feedback.smallest": "La plus petite entrée trouvée sur laquelle votre programme échoue",
    "feedback.set": "Cette note a été fixée par l'équipe enseignante.",
}
