"""A student's feedback page, in French."""

MESSAGES = {
    "feedback.title": "Évaluation de {name}",
    "feedback.total": "Total : {grade}/{maximum}",
    "feedback.smallest": "La plus petite entrée trouvée sur laquelle votre programme échoue",
    "feedback.set": "Cette note a été fixée par l'équipe enseignante.",
    "feedback.late": "Ce travail est arrivé {late} après la date limite, ce qui a baissé sa note.",
    "feedback.too_late": (
        "Ce travail est arrivé {late} après la date limite et n'a donc pas été corrigé."
    ),
    "feedback.newer": (
        "Une tentative plus récente est arrivée {late} après la date limite et ne compte pas."
    ),
    "feedback.outdated": "Les cas ont changé depuis cette correction.",
}
