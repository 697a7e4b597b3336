"""A student's feedback page, in Portuguese."""

MESSAGES = {
    "feedback.title": "Avaliação de {name}",
    "feedback.total": "Total: {grade}/{maximum}",
    "feedback.smallest": "A menor entrada encontrada em que o seu programa falha",
    "feedback.set": "Esta nota foi definida pelo docente.",
    "feedback.late": "Este trabalho chegou {late} depois do prazo, o que reduziu a nota.",
    "feedback.too_late": (
        "Este trabalho chegou {late} depois do prazo e por isso não foi corrigido."
    ),
    "feedback.newer": "Uma tentativa mais recente chegou {late} depois do prazo e não conta.",
    "feedback.outdated": "Os casos mudaram desde esta correção.",
}
