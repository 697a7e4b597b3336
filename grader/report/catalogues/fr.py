"""Messages in French."""

MESSAGES = {
    "verdict.passed": "réussi",
    "verdict.wrong_output": "sortie incorrecte",
    "verdict.crashed": "erreur d'exécution",
    "verdict.timeout": "temps dépassé",
    "verdict.memory_limit": "mémoire dépassée",
    "verdict.output_limit": "sortie trop longue",
    "status.missing": "Aucun fichier n'a été trouvé pour cet exercice.",
    "status.empty": "Le fichier ne contient pas de code.",
    "status.compile_error": "Le programme ne compile pas.",
    "status.ambiguous": (
        "Plusieurs fichiers peuvent correspondre à cet exercice : aucun n'a été noté."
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
    "notebook.cases_from": "Cas tirés de {source} : {count}.",
    "notebook.cases_given": "Cas fournis directement : {count}.",
    "notebook.downloaded": "Cas téléchargés depuis {source} : {count}.",
    "notebook.no_cases": (
        "{path} est introuvable. Placez-le à cet endroit, ou indiquez dans {variable} l'adresse "
        "des cas du cours."
    ),
    "notebook.download_failed": (
        "Impossible de télécharger les cas. Vérifiez le nom de l'exercice et votre connexion. "
        "({reason})"
    ),
    "notebook.no_file": (
        "{file} est introuvable. Exécutez d'abord la cellule qui l'écrit (%%writefile)."
    ),
    "notebook.too_short": (
        "Attention : {file} a moins de {count} lignes et n'a donc pas été exécuté. Écrivez-y "
        "votre solution."
    ),
    "example.difference": "Attendu « {expected} », affiché « {printed} ».",
    "example.line": "Par exemple : « {line} ».",
    "diagnosis.mistake": "La sortie est celle d'une erreur connue ({name}). {hint}",
    "diagnosis.prompt": (
        "Le programme affiche une invite (prompt) avant de lire, et elle compte dans la sortie. "
        'Lisez sans message : input(), et non input("…").'
    ),
    "diagnosis.no_output": (
        "Le programme n'affiche rien. Vérifiez qu'il affiche sa réponse et que sa fonction "
        "principale est appelée."
    ),
    "diagnosis.extra_lines": (
        "Le programme affiche des lignes en trop. N'affichez que ce que demande l'énoncé."
    ),
    "diagnosis.missing_lines": "Il manque des lignes dans la sortie.",
    "diagnosis.blank_lines": (
        "Une ligne vide manque ou est en trop. Celles qui sont dans la sortie comptent."
    ),
    "diagnosis.line_breaks": "Le texte est bon, mais les retours à la ligne sont mal placés.",
    "diagnosis.line_order": (
        "Des lignes sont interverties : elles sont affichées dans le mauvais ordre."
    ),
    "diagnosis.misspelt_label": "Un libellé est mal orthographié. Recopiez-le depuis l'énoncé.",
    "diagnosis.extra_text": "Une ligne contient du texte que l'énoncé ne demande pas.",
    "diagnosis.missing_text": "Il manque à une ligne une partie de son libellé ou de son texte.",
    "diagnosis.letter_case": "Les majuscules et les minuscules diffèrent, et cela compte.",
    "diagnosis.accents": "Les accents diffèrent. Écrivez-les exactement comme dans l'énoncé.",
    "diagnosis.encoding": (
        "Les lettres accentuées ne sont pas affichées en UTF-8. Enregistrez le fichier source en "
        "UTF-8."
    ),
    "diagnosis.spacing": "L'espacement diffère : une espace manque ou est en trop.",
    "diagnosis.punctuation": "La ponctuation ou un symbole diffère.",
    "diagnosis.decimal_comma": (
        "La virgule et le point décimal sont confondus. Utilisez celui de l'énoncé."
    ),
    "diagnosis.decimals": (
        "Le nombre de décimales est incorrect. Formatez chaque valeur avec exactement les "
        "décimales demandées."
    ),
    "diagnosis.rounding": (
        "Seul le dernier chiffre diffère. Vérifiez l'arrondi : suivez la règle de l'énoncé et "
        "n'arrondissez qu'à l'affichage."
    ),
    "diagnosis.exponent": "Un nombre est affiché en notation scientifique.",
    "diagnosis.sign": "Une valeur n'a pas le bon signe.",
    "diagnosis.percentage": (
        "Les valeurs sont fausses d'un facteur 100 : fraction et pourcentage sont confondus."
    ),
    "diagnosis.swapped_values": (
        "Des valeurs sont interverties : les bons nombres sont à la place l'un de l'autre."
    ),
    "diagnosis.value_count": "Une ligne contient trop ou trop peu de valeurs.",
    "diagnosis.number_for_word": (
        "Un cas particulier n'est pas traité : un nombre est affiché là où l'énoncé demande un mot."
    ),
    "diagnosis.word_for_number": (
        "Un mot est affiché là où un nombre est attendu. Vérifiez la condition de votre cas "
        "particulier."
    ),
    "diagnosis.division_by_zero": (
        "Il y a une division par zéro. Testez le dénominateur avant de diviser."
    ),
    "diagnosis.input_exhausted": (
        "Le programme lit plus de données qu'il n'y en a. Vérifiez combien de lignes il lit et "
        "combien de valeurs contient chacune."
    ),
    "diagnosis.two_values_as_one": (
        "Le programme lit plusieurs valeurs comme une seule. Elles sont sur la même ligne : "
        "séparez-les d'abord, comme avec input().split()."
    ),
    "diagnosis.decimal_as_integer": (
        "Le programme lit comme un entier un nombre qui a une partie fractionnaire."
    ),
    "diagnosis.values_on_line": (
        "Le programme attend un autre nombre de valeurs sur une ligne d'entrée. Vérifiez le "
        "format de l'entrée et son séparateur."
    ),
    "diagnosis.recursion": (
        "La récursion est trop profonde. Vérifiez son cas de base, ou utilisez une boucle."
    ),
    "diagnosis.bad_index": "Un indice sort de sa liste ou de son tableau.",
    "diagnosis.bad_memory_access": (
        "Le programme accède à de la mémoire qui n'est pas la sienne. Vérifiez la taille des "
        "tableaux, les indices, les pointeurs et la profondeur de récursion."
    ),
    "diagnosis.missing_key": (
        "Le programme cherche une clé absente de son dictionnaire. Pensez à toutes les valeurs "
        "possibles de l'entrée."
    ),
    "diagnosis.unknown_name": (
        "Un nom est utilisé avant d'avoir une valeur. Vérifiez son écriture, et que chaque chemin"
        " le définit."
    ),
    "diagnosis.missing_module": "Le programme importe un module qui n'est pas disponible ici.",
    "diagnosis.text_as_number": (
        "Un texte est utilisé comme un nombre. Convertissez-le d'abord, avec int() ou float()."
    ),
    "diagnosis.integer_division": (
        "Les valeurs perdent leur partie fractionnaire. Cherchez une division entière."
    ),
    "diagnosis.wrong_values": "Vérifiez le calcul de ces valeurs : {labels}.",
    "diagnosis.large_inputs": (
        "Le programme n'échoue que sur les plus grandes entrées. Vérifiez les tailles fixes et "
        "l'étendue des types numériques."
    ),
    "diagnosis.too_slow": (
        "Le programme ne dépasse le temps que sur les plus grandes entrées. Il lui faut une "
        "méthode plus rapide."
    ),
    "diagnosis.never_ends": (
        "Le programme ne se termine jamais à temps. Cherchez une boucle infinie."
    ),
}
