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
    "tab.statement": "Énoncé",
    "tab.playground": "Essayer",
    "tab.suite": "Cas",
    "home.empty": "Il n’y a pas encore d’exercices.",
    "home.not_submitted": "Non déposé",
    "exercise.no_statement": "Cet exercice n’a pas d’énoncé ici.",
    "submit.heading": "Déposer un programme",
    "submit.again": "Modifier et déposer à nouveau",
    "submit.paste": "Votre code",
    "submit.language": "Langage",
    "submit.upload": "Ou envoyez des fichiers",
    "submit.button": "Déposer",
    "submission.heading": "Dépôt {number}",
    "submission.grading": "Votre programme est en cours de correction…",
    "work.kept": "Tout est enregistré. Vous pouvez quitter cette page et y revenir.",
    "history.heading": "Historique",
    "history.empty": "Rien pour l’instant.",
    "history.older": "Plus anciens",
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
    "suite.seed_hint": "Vide, elle reste la même. Chaque dernier dépôt est noté à nouveau.",
    "suite.force": "Remplacer les cas modifiés à la main",
    "suite.vpl": "Télécharger les fichiers VPL",
    "suite.vpl_hint": "Le script d’évaluation, les cas et une note qui dit où les placer.",
    "roster": "Liste de la classe",
    "roster.hint": "La liste des participants ou la feuille d’évaluation de Moodle.",
    "students.hint": "Les étudiants déjà inscrits gardent leur lien.",
    "students.enrol": "Créer les liens personnels",
    "students.latest": "Dernières notes",
    "students.new_link": "Nouveau lien",
    "students.confirm": "Le lien actuel de {name} ne fonctionnera plus.",
    "links.heading": "Liens personnels",
    "links.once": (
        "Ces liens ne sont affichés qu’une fois. Téléchargez-les et envoyez à chacun le sien."
    ),
    "links.none": (
        "Tous les inscrits de cette liste ont déjà un lien. Leurs données ont été mises à jour."
    ),
    "links.download": "Télécharger les liens",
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
    "file.report.html": "Rapport de la classe",
    "file.grades.csv": "Notes (CSV)",
    "file.grades-identified.csv": "Étudiants identifiés seulement (CSV)",
    "file.worksheet-filled.csv": "Feuille remplie (CSV)",
    "file.feedback.zip": "Commentaires (zip)",
    "file.results.json": "Résultats (JSON)",
    "picture.no_width": (
        "Tous les points ont {name} = {value} : la courbe n’a pas de largeur, et {area}, l’aire "
        "sous celle-ci, vaut 0."
    ),
    "picture.late_start": (
        "La courbe commence à {name} = {value}. Rien à gauche ne compte dans {area}."
    ),
}
