"""What is wrong with a program, in French."""

MESSAGES = {
    "diagnosis.mistake": "La sortie est celle d'une erreur connue ({name}). {hint}",
    "diagnosis.prompt": (
        "Le programme affiche une invite (prompt) avant de lire, et elle compte dans la sortie. "
        'Lisez sans afficher de message : en Python, input() et non input("…").'
    ),
    "diagnosis.no_output": (
        "Le programme n'affiche rien. Vérifiez qu'il atteint toujours une ligne qui affiche la "
        "réponse, et que la fonction qui la contient est appelée."
    ),
    "diagnosis.extra_lines": (
        "Le programme affiche des lignes en trop. N'affichez que ce que demande l'énoncé."
    ),
    "diagnosis.missing_lines": (
        "Il manque des lignes dans la sortie. Vérifiez que chaque chemin du programme les affiche."
    ),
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
        "Seul le dernier chiffre diffère. N'arrondissez qu'à l'affichage, selon la règle de "
        "l'énoncé. Un flottant peut aussi stocker une moitié exacte, comme 1.005, un peu trop "
        "bas."
    ),
    "diagnosis.exponent": "Un nombre est affiché en notation scientifique.",
    "diagnosis.percentage": (
        "Les valeurs sont fausses d'un facteur 100 : fraction et pourcentage sont confondus."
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
    "diagnosis.bad_index": (
        "Un indice sort de sa liste ou de son tableau. Vérifiez les bornes des boucles et "
        "l'origine de chaque indice."
    ),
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
    "diagnosis.too_slow": (
        "Le programme dépasse le temps sur certaines entrées. Il faut une méthode plus rapide, ou"
        " l'une de ses boucles ne se termine pas toujours."
    ),
    "diagnosis.prints_no_return": (
        "La fonction affiche son résultat et ne renvoie rien. Utilisez return au lieu de print."
    ),
    "diagnosis.no_return": (
        "L'appel renvoie None, alors qu'une valeur est attendue. Voyez quel return cette entrée "
        "atteint, ou si la fonction finit sans return."
    ),
    "diagnosis.not_raised": ("Ici, l’appel doit lever {name}, et ne lève rien."),
    "diagnosis.argument_changed": (
        "La fonction modifie son argument {name}, qui doit rester intact. Travaillez sur une copie."
    ),
    "diagnosis.argument_unchanged": (
        "La fonction doit modifier {name} sur place, et le laisse intact. Affecter le paramètre"
        " ne change pas la valeur de l’appelant."
    ),
    "diagnosis.keeps_state": (
        "Le même code est juste la première fois et faux la seconde. Quelque chose subsiste, "
        "comme une variable globale, un argument par défaut ou un attribut de classe."
    ),
    "diagnosis.other_language": "Cet exercice doit être résolu en {languages}.",
    "diagnosis.not_defined": (
        "Le fichier ne définit pas {name}. Vérifiez l’orthographe dans l’énoncé."
    ),
    "diagnosis.forbidden_code": "L’exercice n’autorise pas {code}.",
    "diagnosis.forbidden_loops": "L’exercice n’autorise ni boucles ni compréhensions.",
    "diagnosis.forbidden_conditionals": "L’exercice n’autorise pas les conditionnelles.",
    "diagnosis.forbidden_recursion": "L’exercice n’autorise pas la récursion.",
    "diagnosis.required_code": "L’exercice exige {code}, que le programme n’utilise pas.",
    "diagnosis.required_loops": "L’exercice exige une boucle, et le programme n’en a pas.",
    "diagnosis.required_conditionals": (
        "L’exercice exige une conditionnelle, et le programme n’en a pas."
    ),
    "diagnosis.required_recursion": (
        "L’exercice exige la récursion, et aucune fonction ne s’appelle elle-même."
    ),
    "diagnosis.shorter_limit": (
        "Deux petites entrées ayant épuisé le temps, les autres petites ont eu une limite plus "
        "courte : au moins dix fois le temps mis par le programme sur un cas qu’il a terminé."
    ),
    "diagnosis.never_ends": (
        "Le programme ne se termine pas. Cherchez une boucle infinie et vérifiez qu'il cesse de "
        "lire à la fin de l'entrée."
    ),
    "diagnosis.not_a_number": (
        "Le programme tente de lire comme un nombre ce qui n'en est pas un de ce type. Vérifiez "
        "l'ordre et les types de ce qu'il lit."
    ),
    "diagnosis.text_and_number": (
        "Un nombre est joint à du texte sans être converti. Utilisez str() ou une f-string."
    ),
    "diagnosis.no_value": (
        "Une valeur vide (None, null, undefined ou NA) tient la place d'un résultat. Vérifiez que "
        "chaque fonction renvoie son résultat et que chaque lecture réussit."
    ),
    "diagnosis.empty_collection": (
        "Le programme prend une valeur, comme le maximum, dans une liste vide. Traitez d'abord la "
        "liste vide."
    ),
    "diagnosis.math_domain": (
        "Une fonction reçoit un nombre qu'elle n'accepte pas, comme pour la racine carrée d'un "
        "négatif. Testez d'abord ce nombre."
    ),
    "diagnosis.wrong_arguments": (
        "Une fonction est appelée avec trop ou trop peu d'arguments. Comparez l'appel à sa "
        "définition."
    ),
    "diagnosis.unknown_method": (
        "Le programme appelle ou utilise quelque chose que la valeur n'a pas. Vérifiez "
        "l'orthographe du nom et le type de la valeur."
    ),
    "diagnosis.overflow": (
        "Un nombre devient trop grand pour son type (dépassement). Utilisez un type plus large, y "
        "compris dans les calculs intermédiaires."
    ),
    "diagnosis.final_newline": "La sortie doit finir par un saut de ligne, et le dernier manque.",
    "diagnosis.negative_zero": "Un zéro est affiché avec le mauvais signe.",
    "diagnosis.several_readers": (
        "Le programme ouvre son entrée plusieurs fois, et le premier lecteur consomme ce "
        "qu'attend le suivant. Créez un seul Scanner (ou un seul BufferedReader) et utilisez-le "
        "pour toutes les lectures."
    ),
    "diagnosis.crash": "Le programme s'arrête ici sur une erreur. La sortie d'erreur dit laquelle.",
    "diagnosis.out_of_memory": (
        "Le programme manque de mémoire. Ne gardez que les valeurs encore utiles, et vérifiez la "
        "taille des tableaux et les listes qui grandissent dans une boucle."
    ),
    "diagnosis.too_much_output": (
        "Le programme affiche bien plus que la réponse et a été arrêté. Vérifiez ce qu'il affiche"
        " dans ses boucles, et combien de fois elles se répètent."
    ),
    "diagnosis.line_to_mend": (
        "Cherchez ici {change}. Un petit changement de ce genre a rendu le programme juste sur "
        "toutes les entrées essayées."
    ),
    "diagnosis.lines_to_mend": (
        "Cherchez ici {change}. Avec de petits changements ici et ailleurs, le programme était "
        "juste sur toutes les entrées essayées."
    ),
    "diagnosis.line_that_helps": (
        "Suivez ici une entrée qui échoue. Un petit changement ici a amélioré sa sortie, mais "
        "aucun n'a corrigé tout le programme."
    ),
    "diagnosis.line_of_failures": (
        "Les entrées qui échouent passent ici bien plus souvent que les autres. Suivez l'une "
        "d'elles dans cette partie."
    ),
    "diagnosis.spoiled_tie": (
        "Une moitié exacte est stockée un peu trop bas en flottant, avant d'être arrondie ici. "
        "Calculez-la avec des entiers ou des fractions exactes."
    ),
    "diagnosis.unset_variable": "Une variable déclarée ici est utilisée avant d'avoir une valeur.",
    "diagnosis.missing_address": (
        "{conversion} attend l'adresse d'une variable, et reçoit sa valeur. Cherchez un & manquant."
    ),
    "diagnosis.wrong_conversion": (
        "{conversion} n'a pas de valeur correspondante, ou en a une d'un autre type."
    ),
    "diagnosis.compiler_warning": "Le compilateur avertit : « {warning} ».",
    "diagnosis.array_size": (
        "Un tableau reçoit une taille qui n'est pas positive. Vérifiez qu'elle est lue avant."
    ),
    "diagnosis.missing_return": "Cette fonction peut se terminer sans renvoyer son résultat.",
    "diagnosis.line_of_slip": "La partie de la sortie qui diffère est affichée ici.",
    "diagnosis.line_of_output": (
        "La sortie devient fausse à ce qui est affiché ici. La cause peut être plus haut."
    ),
}
