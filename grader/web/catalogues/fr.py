"""The pages' words in French."""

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
    "problem.at_line": "Ligne {line} : {message}",
    "problem.at_field": "Ligne {line}, {field} : {message}",
    "problem.missing": "Il manque une valeur.",
    "problem.several": "Saisissez une seule valeur, sans espaces.",
    "problem.missing_line": "L’entrée se termine trop tôt.",
    "problem.extra": "« {value} » est en trop en fin de ligne.",
    "problem.extra_line": "L’entrée aurait dû se terminer avant cette ligne.",
    "problem.not_integer": "« {value} » n’est pas un nombre entier.",
    "problem.not_decimal": "« {value} » n’est pas un nombre comme 0.5 (avec un point).",
    "problem.range": "{value} n’est pas compris entre {low} et {high}.",
    "problem.places": "{value} doit avoir de {low} à {high} décimales.",
    "problem.digits": "{value} doit avoir {digits} chiffres.",
    "problem.choice": "« {value} » n’est pas parmi : {choices}.",
    "problem.length": "« {value} » doit avoir de {low} à {high} caractères.",
    "problem.character": "Le caractère « {value} » n’est pas permis.",
    "problem.count": "Il y en a {value}, et il en faut de {low} à {high}.",
    "problem.sentinel": "Il faut « {value} » ici, pour terminer la liste.",
    "problem.distinct": "Cela répète une valeur précédente.",
    "problem.order": "L’ordre n’est pas respecté ici.",
    "problem.condition": "Cette condition n’est pas remplie : {condition}",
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
    "refusal.heading": "Cela n’a pas fonctionné",
    "refusal.sign_in": "Connectez-vous avec votre lien",
    "refusal.no_key": "Ouvrez le lien personnel envoyé par votre enseignant.",
    "refusal.wrong_key": (
        "Ce lien est incomplet ou a été remplacé. Demandez-en un autre à votre enseignant."
    ),
    "refusal.wrong_host": (
        "Le service ne répond pas à ce nom. Il faut le démarrer en l’indiquant dans --url."
    ),
    "refusal.wrong_origin": "La requête vient d’un autre site : rien n’a été fait.",
    "refusal.instructor_only": "Seul l’enseignant peut faire cela.",
    "refusal.not_found": "Il n’y a rien à cette adresse.",
    "refusal.no_playground": "Cet exercice n’a pas de page d’essai.",
    "refusal.wrong_method": "Cette adresse n’accepte pas ce type de requête.",
    "refusal.unreadable": "La requête est illisible.",
    "refusal.invalid": "La requête est invalide à {place} : {cause}",
    "refusal.bad_file": "Le fichier est inutilisable. {cause}",
    "refusal.course_fault": "Le cours doit être corrigé. {cause}",
    "refusal.not_ready": "Cet exercice n’est pas prêt. Prévenez votre enseignant.",
    "refusal.no_answer": (
        "Il n’y a pas de réponse pour cette entrée. L’enseignant en verra la raison dans le "
        "journal du service."
    ),
    "refusal.too_large": "C’est trop volumineux. La limite est de {kib} Kio.",
    "refusal.blank": "Collez votre code ou choisissez un fichier.",
    "refusal.no_program": (
        "Aucun programme n’a été trouvé. Envoyez un fichier au nom simple finissant par : "
        "{extensions}"
    ),
    "refusal.several_programs": (
        "Plusieurs fichiers pourraient être le programme. Envoyez-en un seul, ou nommez le "
        "principal {exercise}."
    ),
    "refusal.too_fast": "La limite est de {limit} par minute. Réessayez dans {seconds} s.",
    "refusal.too_many_waiting": (
        "Vous avez {limit} dépôts en attente. Réessayez quand l’un sera noté."
    ),
    "refusal.queue_full": (
        "La file est pleine : la demande n’a pas été acceptée. Réessayez bientôt."
    ),
}
