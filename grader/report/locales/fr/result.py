"""The report of a result, in French."""

MESSAGES = {
    "verdict.passed": "réussi",
    "verdict.wrong_output": "sortie incorrecte",
    "verdict.crashed": "erreur d'exécution",
    "verdict.timeout": "temps dépassé",
    "verdict.memory_limit": "mémoire dépassée",
    "verdict.output_limit": "sortie trop longue",
    "status.missing": "Aucun fichier n'a été trouvé pour cet exercice.",
    "status.empty": "Le fichier ne contient pas de réponse à cet exercice.",
    "status.compile_error": "Le programme ne compile pas.",
    "status.ambiguous": (
        "On ne sait pas quel fichier répond à cet exercice ; aucun n’a été corrigé."
    ),
    "status.unread": (
        "Aucun fichier remis n’est un programme lisible ; il n’y a donc pas de note. "
        "Remettez le code source, dans un fichier ayant l’une de ces extensions : {endings}"
    ),
    "status.error": (
        "La correction a échoué, sans que le programme soit en cause. Il n'y a pas de note ; "
        "prévenez votre enseignant."
    ),
    "case": "Cas {number}",
    "cases": "Cas",
    "hidden": "caché",
    "input": "Entrée",
    "arguments": "Arguments",
    "expected": "Attendu",
    "printed": "Affiché",
    "stderr": "Sortie d'erreur",
    "nothing": "(rien)",
    "no_line": "(pas de ligne)",
    "blank_line": "(ligne vide)",
    "more_lines": "… lignes omises : {count}",
    "exit_code": "Le programme s'est terminé avec le code de sortie {code}.",
    "expected_exit_code": "Le code de sortie attendu est {code}.",
    "signal": "Le programme a été arrêté par le signal {number}.",
    "comparison.ending": "Seule la fin de la sortie est comparée.",
    "comparison.tolerance": "Les nombres peuvent s'écarter de {tolerance}.",
    "comparison.checker": "La sortie attendue est l'une des bonnes réponses possibles.",
    "comparison.words": "Seuls les derniers mots et nombres de la sortie sont comparés.",
    "comparison.numbers": "Seuls les nombres de la sortie sont comparés.",
    "comparison.pattern": "La sortie doit correspondre à cette expression régulière.",
    "comparison.none": "Ce cas n'a pas de sortie attendue : aucune sortie ne convient.",
    "what_is_wrong": "Ce qui ne va pas",
    "in_all_cases": "(tous les cas)",
    "in_case": "(cas {numbers})",
    "in_cases": "(cas {numbers})",
    "total": "Cas réussis : {passed}/{count}.",
    "grade": "Note : {grade}/{maximum}",
    "withheld": (
        "Ce total ne porte que sur les cas visibles. Il reste des cas cachés ({count}), qui "
        "comptent pour la note finale."
    ),
    "watching": "Surveillance de {file}. Enregistrez-le pour le tester à nouveau ; Ctrl-C arrête.",
    "example.difference": "Attendu « {expected} », affiché « {printed} ».",
    "example.line": "Le texte en question : « {line} ».",
    "example.subject": "Le nom en question : « {subject} ».",
    "place.line": "Ligne {number} :",
    "place.file": "Ligne {number} de {file} :",
    "failing_input": "Une petite entrée sur laquelle votre programme échoue (non notée)",
    "save_input": "Enregistrer toute l'entrée",
    "more_of_report": (
        "--all affiche tous les cas en échec, et --save-input FICHIER enregistre en entier "
        "l'entrée montrée ici."
    ),
    "example.index": "L'indice valait {index}.",
    "example.used": "Elle est lue à la ligne {used}.",
    "comparison.spacing": "Tout espacement à l'intérieur d'une ligne est accepté.",
    "place.lines": "Lignes {numbers} :",
}
