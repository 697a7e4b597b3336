"""The names that the generator gives to cases, in French."""

MESSAGES = {
    "name.example": "exemple",
    "name.case": "cas",
    "name.varied": "entrée variée",
    "name.learned": "tiré des travaux remis",
    "name.known": "une erreur courante",
    "name.readings": "une seule définition du début à la fin",
    "name.size": "taille",
    "name.rounding": "arrondi",
    "name.boundaries": "valeurs limites",
    "name.zero": "valeurs nulles",
    "name.text": "traitement du texte",
    "name.repeats": "valeurs répétées",
    "name.ends": "premier et dernier éléments",
    "name.order": "ordre",
    "name.signs": "signes",
    "name.conditions": "conditions particulières",
    "name.arithmetic": "arithmétique",
    "name.steps": "chaque étape de la méthode",
}
