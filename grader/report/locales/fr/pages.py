"""The service's pages, in French."""

MESSAGES = {
    "language": "Français",
    "instructor": "Enseignant",
    "optional": "(facultatif)",
    "nav.skip": "Aller au contenu",
    "nav.site": "Sections",
    "nav.exercises": "Exercices",
    "nav.submissions": "Dépôts",
    "nav.students": "Étudiants",
    "nav.batches": "Noter un zip",
    "nav.leave": "Déconnexion",
    "nav.policy": "Règles",
    "nav.back": "Retour",
    "tab.statement": "Énoncé",
    "tab.playground": "Essayer",
    "tab.suite": "Cas",
    "tab.edit": "Modifier",
    "tab.policy": "Règles",
    "tab.review": "Publier",
    "home.empty": "Il n’y a pas encore d’exercices.",
    "home.not_submitted": "Non déposé",
    "exercise.no_statement": "Cet exercice n’a pas d’énoncé ici.",
    "submit.heading": "Déposer un programme",
    "submit.again": "Modifier et déposer à nouveau",
    "submit.paste": "Votre code",
    "submit.language": "Langage",
    "submit.upload": "Ou envoyez des fichiers",
    "submit.button": "Déposer",
    "submit.any_language": "Selon le code",
    "submit.keys": "Tab indente, Échap quitte la zone et Ctrl-Entrée envoie.",
    "submission.heading": "Dépôt {number}",
    "submission.grading": "Votre programme est en cours de correction…",
    "submission.sent": "Envoyé :",
    "submission.failed_hidden": "Ce qu’il a affiché dans les cas cachés échoués",
    "submission.rerun": "Exécuté à nouveau à l’instant. Les étudiants ne voient pas cette page.",
    "work.kept": "Tout est enregistré. Vous pouvez quitter cette page et y revenir.",
    "history.heading": "Historique",
    "history.empty": "Rien pour l’instant.",
    "history.older": "Plus anciens",
    "history.filter": "Filtrer",
    "history.no_time": "D’un téléchargement",
    "column.when": "Date",
    "column.student": "Étudiant",
    "column.exercise": "Exercice",
    "column.file": "Fichier",
    "column.result": "Résultat",
    "column.link": "Lien",
    "state.queued": "En attente",
    "state.running": "En cours",
    "state.done": "Terminé",
    "state.failed": "Échec",
    "badge.empty": "Aucun code",
    "badge.compile_error": "Ne compile pas",
    "badge.error": "Pas de note",
    "badge.ambiguous": "Quel fichier ?",
    "badge.missing": "Aucun fichier",
    "playground.scenarios": "Scénarios",
    "playground.range": "de {low} à {high}",
    "playground.hint": "Suivez l’énoncé, ou partez d’un scénario.",
    "playground.run": "Calculer",
    "playground.clear": "Effacer",
    "playground.answer": "La bonne réponse",
    "playground.no_answer_yet": (
        "Choisissez un scénario ou saisissez une entrée pour voir ce qu’affiche un programme "
        "correct."
    ),
    "playground.stale": "Périmée : l’entrée a changé. Relancez le calcul.",
    "playground.moved": "Avec {name} = {value}. L’exercice utilise {own}.",
    "playground.missing_labels": "Une figure nomme ce que cette sortie n’affiche pas : {labels}.",
    "suite.audit": "Audit",
    "suite.run_audit": "Lancer l’audit",
    "suite.no_audit": "L’audit trouve les programmes faux qui réussissent ces cas.",
    "suite.regenerate": "Régénérer",
    "suite.seed": "Graine",
    "suite.seed_hint": (
        "Vide, la graine actuelle reste. Les nouveaux cas sont un brouillon jusqu’à leur "
        "publication."
    ),
    "suite.force": "Remplacer les cas modifiés à la main",
    "suite.vpl": "Télécharger les fichiers VPL",
    "suite.vpl_hint": "Le script d’évaluation, les cas et une note qui dit où les placer.",
    "suite.generate": "Générer",
    "roster": "Liste de la classe",
    "roster.hint": "La liste des participants ou la feuille d’évaluation de Moodle.",
    "students.hint": "Les étudiants déjà inscrits gardent leur lien.",
    "students.enrol": "Créer les liens personnels",
    "students.new_link": "Nouveau lien",
    "students.confirm": "Le lien actuel de {name} ne fonctionnera plus.",
    "students.grades": "Notes",
    "students.lacking": (
        "Étudiants à qui il manque une note : {count}. Le fichier les omet quand une cellule vide "
        "effacerait une note dans Moodle. Ouvrez chacun pour régler cela."
    ),
    "students.details": "Informations",
    "students.name": "Nom",
    "students.email": "Adresse de courriel",
    "students.username": "Nom d’utilisateur",
    "students.idnumber": "Numéro d’identification",
    "students.userid": "ID Moodle",
    "students.variation": "Variante",
    "students.save": "Enregistrer les informations",
    "students.same_person": "Même personne que",
    "students.merge": "Fusionner",
    "students.confirm_merge": "{name} aura les dépôts et les liens des deux. C’est irréversible.",
    "students.remove": "Supprimer cet étudiant",
    "students.confirm_remove": (
        "Tous les dépôts et notes de {name} seront supprimés. C’est irréversible."
    ),
    "links.heading": "Liens personnels",
    "links.download": "Télécharger les liens",
    "links.hint": "Envoyez à chaque étudiant son lien. Vous pourrez revenir sur cette page.",
    "links.replace": "Remplacer tous les liens",
    "links.confirm": "Le lien actuel de chaque étudiant cessera de fonctionner.",
    "batch.archive": "Zip des dépôts",
    "batch.archive_hint": (
        "Tel que téléchargé de VPL ou d’un Devoir, ou avec un dossier par étudiant."
    ),
    "batch.all": "Tous",
    "batch.max_grade": "Note maximale",
    "batch.deadline": "Date limite",
    "batch.deadline_hint": (
        "À l'heure de Moodle. Un Devoir demande son formulaire d'évaluation comme liste."
    ),
    "batch.overrides": "Ajustements",
    "batch.overrides_hint": (
        "Un tableau qui choisit un fichier ou fixe une note, avec les colonnes :"
    ),
    "batch.start": "Noter la classe",
    "batch.layout": "Organisation",
    "batch.layout_hint": (
        "Seulement si un message demande où sont les étudiants, comme section/student."
    ),
    "batch.again": "Noter à nouveau",
    "batch.moved": (
        "Des notes ont changé depuis l’écriture de ces fichiers. Notez à nouveau pour les mettre à "
        "jour."
    ),
    "file.report.html": "Rapport de la classe",
    "file.grades.csv": "Notes (CSV)",
    "file.grades-identified.csv": "Étudiants identifiés seulement (CSV)",
    "file.worksheet-filled.csv": "Feuille remplie (CSV)",
    "file.feedback.zip": "Commentaires (zip)",
    "file.results.json": "Résultats (JSON)",
    "file.grades-waiting.csv": "Étudiants sans note (CSV)",
    "picture.no_width": (
        "Tous les points ont {name} = {value} : la courbe n’a pas de largeur, et {area}, l’aire "
        "sous celle-ci, vaut 0."
    ),
    "picture.late_start": (
        "La courbe commence à {name} = {value}. Rien à gauche ne compte dans {area}."
    ),
    "grade.counts": "compte",
    "grade.late": "{time} de retard",
    "grade.outdated": "selon d’anciens cas",
    "grade.set": "fixée par l’enseignant",
    "grade.in_gradebook": "Dans le carnet de notes :",
    "grade.rule.last": "Le dernier dépôt compte.",
    "grade.rule.best": "Le meilleur dépôt compte.",
    "grade.this_counts": "C’est celui qui compte.",
    "grade.this_does_not": "Celui-ci ne compte pas.",
    "grade.late_costs": "Elle est passée, et un retard coûte une partie de la note.",
    "grade.late_is_void": (
        "Elle est passée. Un dépôt en retard est conservé et testé, mais ne compte qu’avec un "
        "délai."
    ),
    "submission.hinting": "Recherche d’indices…",
    "submission.look_again": "Regarder à nouveau",
    "playground.example": "un exemple",
}
