"""Deadlines, extensions and overrides on the service's pages, in French."""

MESSAGES = {
    "policy.course_hint": (
        "Pour tout exercice qui n’a pas les siennes. Elles s’appliquent dès l’enregistrement."
    ),
    "policy.exercise_hint": (
        "Un champ vide suit les règles du cours. Elles s’appliquent dès l’enregistrement."
    ),
    "policy.opens": "Ouverture",
    "policy.deadline": "Échéance",
    "policy.timezone": "Fuseau horaire",
    "policy.grace": "Tolérance",
    "policy.late_penalty": "Pénalité de retard",
    "policy.penalty_hint": "Sans pénalité, un dépôt en retard ne compte pas.",
    "policy.such_as": "Par exemple {example}",
    "policy.attempt": "Dépôt qui compte",
    "policy.last": "Le dernier",
    "policy.best": "Le meilleur",
    "policy.grade": "Note",
    "policy.by cases": "Selon les cas réussis",
    "policy.all or nothing": "Tout ou rien",
    "policy.as_the_course": "Comme le cours",
    "policy.save": "Enregistrer",
    "policy.saved": "Enregistré.",
    "policy.extension": "Délai",
    "policy.set_grade": "Note, sur 100",
    "policy.file": "Fichier à noter",
    "policy.note": "Remarque",
    "policy.decision_hint": "L’étudiant peut lire la remarque. Videz un champ pour l’annuler.",
    "policy.decide": "Choisir un fichier ou fixer la note",
    "policy.hints": "Indices",
    "policy.on": "Activés",
    "policy.off": "Aucun, comme à un examen",
}
