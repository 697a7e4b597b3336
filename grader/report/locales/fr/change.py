"""The kinds of change that a hint names, in French."""

MESSAGES = {
    "change.comparison": "une comparaison fausse",
    "change.start": "une mauvaise valeur de départ",
    "change.bound": "une mauvaise borne de boucle",
    "change.index": "un mauvais indice",
    "change.indentation": "une mauvaise indentation",
    "change.missing_step": "une étape manquante",
    "change.text": "un mauvais texte ou format",
    "change.variable": "une mauvaise variable",
    "change.number": "une mauvaise constante",
    "change.calculation": "un calcul faux",
    "change.condition": "une condition fausse",
    "change.call": "un appel de fonction faux ou manquant",
    "change.extra_step": "une étape qui ne devrait pas avoir lieu",
    "change.sign": "un signe erroné",
}
