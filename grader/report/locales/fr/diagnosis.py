"""What is wrong with a program, in French."""

MESSAGES = {
    "diagnosis.mistake": "La sortie est celle d'une erreur connue ({name}). {hint}",
    "diagnosis.prompt": (
        "Le programme affiche une invite (prompt) avant de lire, et elle compte dans la sortie. "
        'Lisez sans afficher de message : en Python, input() et non input("…").'
    ),
    "diagnosis.no_output": (
        "Le programme n'affiche rien. Vérifiez qu'il affiche sa réponse et que sa fonction "
        "principale est appelée."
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
        "Seul le dernier chiffre diffère. Vérifiez l'arrondi : suivez la règle de l'énoncé et "
        "n'arrondissez qu'à l'affichage."
    ),
    "diagnosis.exponent": "Un nombre est affiché en notation scientifique.",
    "diagnosis.sign": (
        "Une valeur a le mauvais signe. Vérifiez l'ordre d'une soustraction et le traitement des "
        "nombres négatifs."
    ),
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
    "diagnosis.integer_division": (
        "Les valeurs perdent leur partie fractionnaire. Cherchez une division entière."
    ),
    "diagnosis.wrong_values": (
        "Vérifiez le calcul de ces valeurs, en commençant par la première : {labels}. Refaites à "
        "la main un petit cas en échec."
    ),
    "diagnosis.large_inputs": (
        "Le programme n'échoue que sur les plus grandes entrées. Vérifiez les tailles fixes et "
        "l'étendue des types numériques."
    ),
    "diagnosis.too_slow": (
        "Le programme ne dépasse le temps que sur les plus grandes entrées. Il lui faut une "
        "méthode plus rapide."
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
    "diagnosis.off_by_one": (
        "Un résultat est décalé de un. Vérifiez où commencent et s'arrêtent vos boucles et "
        "compteurs."
    ),
    "diagnosis.offset": (
        "Une valeur est toujours décalée de la même quantité. Vérifiez sa valeur de départ et les "
        "constantes de sa formule."
    ),
    "diagnosis.times_too_large": (
        "Une valeur est {factor} fois trop grande. Cherchez une division oubliée ou une "
        "multiplication en trop."
    ),
    "diagnosis.times_too_small": (
        "Une valeur est {factor} fois trop petite. Cherchez une multiplication oubliée ou une "
        "division en trop."
    ),
    "diagnosis.complement": (
        "Une valeur est le complément de la bonne : ensemble, elles font le tout. Vérifiez quelle "
        "part vous comptez."
    ),
    "diagnosis.inverse": "Une division est inversée. Échangez le numérateur et le dénominateur.",
    "diagnosis.wrong_divisor": (
        "Un total n'est pas divisé par le bon nombre de valeurs. Vérifiez le diviseur."
    ),
    "diagnosis.one_term": (
        "Un résultat est décalé d'exactement une des valeurs de l'entrée : un terme manque ou est "
        "en trop. Vérifiez où commence et s'arrête votre boucle."
    ),
    "diagnosis.wrong_for_zero": (
        "Un autre nombre est affiché quand la réponse est 0. Vérifiez vos cas particuliers, comme "
        "un dénominateur nul, et vos valeurs de départ."
    ),
    "diagnosis.copied_value": (
        "La valeur qui revient à « {label} » est aussi affichée ailleurs. Vérifiez la formule et "
        "la variable utilisées à cet endroit."
    ),
    "diagnosis.joined_as_text": (
        "Les nombres sont accolés comme du texte au lieu d'être additionnés. Convertissez-les en "
        "nombres après la lecture."
    ),
    "diagnosis.same_answer": (
        "Une réponse reste la même quelle que soit l'entrée. Cherchez une variable jamais mise à "
        "jour, ou une comparaison qui donne toujours le même résultat."
    ),
    "diagnosis.opposite_answer": (
        "Le programme donne toujours la réponse opposée. Vérifiez si sa condition est inversée."
    ),
    "diagnosis.answer_never_given": (
        "Une des réponses possibles n'est jamais donnée. Vérifiez qu'elle a sa branche et que "
        "celle-ci peut être atteinte."
    ),
    "diagnosis.reversed": "Les éléments sont les bons, mais dans l'ordre inverse.",
    "diagnosis.sorted_as_text": (
        "Les nombres sont triés comme du texte, ce qui place 10 avant 9. Comparez-les comme des "
        "nombres."
    ),
    "diagnosis.wrong_order": (
        "Les éléments sont les bons, mais pas leur ordre. Vérifiez comment vous les comparez et "
        "les triez."
    ),
    "diagnosis.repeats_dropped": (
        "Les éléments répétés ne sont affichés qu'une fois. Gardez-les tous : un ensemble (set), "
        "par exemple, supprime les doublons."
    ),
    "diagnosis.end_missing": (
        "Il manque le premier ou le dernier élément d'une liste. Vérifiez où commencent et "
        "s'arrêtent la liste et sa boucle."
    ),
    "diagnosis.end_extra": (
        "Une liste a un élément de trop au début ou à la fin. Vérifiez où commencent et s'arrêtent "
        "la liste et sa boucle."
    ),
    "diagnosis.too_small": (
        "Quand cette valeur est fausse, elle est toujours trop petite. Refaites à la main un petit "
        "cas en échec et comparez chaque étape."
    ),
    "diagnosis.too_large": (
        "Quand cette valeur est fausse, elle est toujours trop grande. Refaites à la main un petit "
        "cas en échec et comparez chaque étape."
    ),
    "diagnosis.only_negative": (
        "Le programme échoue quand l'entrée contient un nombre négatif. Vérifiez vos valeurs de "
        "départ et ce que vous supposez des signes."
    ),
    "diagnosis.only_zero": (
        "Le programme échoue quand l'entrée contient un zéro. Vérifiez ce que le programme en fait."
    ),
    "diagnosis.only_fraction": (
        "Le programme échoue quand l'entrée contient un nombre à décimales. Vérifiez qu'il n'est "
        "pas lu ou stocké comme un entier."
    ),
    "diagnosis.only_capitals": (
        "Le programme échoue quand l'entrée contient des majuscules. Vérifiez ce que dit l'énoncé "
        "sur la casse."
    ),
    "diagnosis.only_lower_case": (
        "Le programme échoue quand l'entrée contient des minuscules. Vérifiez ce que dit l'énoncé "
        "sur la casse."
    ),
    "diagnosis.only_accents": (
        "Le programme échoue quand l'entrée contient des lettres accentuées ou d'autres caractères "
        "hors ASCII. Vérifiez comment le programme les lit et les compte."
    ),
    "diagnosis.only_symbols": (
        "Le programme échoue quand l'entrée contient de la ponctuation ou des symboles. Vérifiez "
        "ce que le programme en fait."
    ),
    "diagnosis.only_spaces": (
        "Le programme échoue quand l'entrée contient plusieurs mots ou valeurs sur une ligne. "
        "Vérifiez que le programme lit toute la ligne, et ce qu'il fait des espaces."
    ),
    "diagnosis.only_extra_spaces": (
        "Le programme échoue quand l'entrée contient des espaces en plus ou des tabulations. "
        "Vérifiez comment le programme découpe une ligne."
    ),
    "diagnosis.only_repeats": (
        "Le programme échoue quand l'entrée contient des valeurs égales. Vérifiez ce qui se passe "
        "en cas d'égalité, par exemple avec < et <=."
    ),
    "diagnosis.only_one_value": (
        "Le programme échoue quand l'entrée contient une seule valeur. Vérifiez que le programme "
        "n'en attend pas une deuxième."
    ),
    "diagnosis.only_odd_count": (
        "Le programme échoue quand l'entrée contient un nombre impair de valeurs. Vérifiez comment "
        "le programme traite celle du milieu ou la dernière."
    ),
    "diagnosis.only_even_count": (
        "Le programme échoue quand l'entrée contient un nombre pair de valeurs. Vérifiez la partie "
        "du programme qui traite un nombre pair."
    ),
    "diagnosis.only_constant": (
        "Le programme échoue quand l'entrée contient une valeur exactement sur une limite à "
        "laquelle le programme compare. Vérifiez si la limite est incluse : > ou >=, < ou <=."
    ),
    "diagnosis.only_unusual_value": (
        "Le programme échoue quand l'entrée contient une valeur autre que les valeurs habituelles "
        "({usual}). Vérifiez ce que l'énoncé demande d'en faire."
    ),
}
