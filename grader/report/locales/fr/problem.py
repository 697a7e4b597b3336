"""Why an input breaks its description, in French."""

MESSAGES = {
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
}
