"""The kinds of change that a hint names, in Spanish."""

MESSAGES = {
    "change.comparison": "una comparación equivocada",
    "change.start": "un valor inicial equivocado",
    "change.bound": "un límite de bucle equivocado",
    "change.index": "un índice equivocado",
    "change.indentation": "una sangría equivocada",
    "change.missing_step": "un paso que falta",
    "change.text": "un texto o formato equivocado",
    "change.variable": "una variable equivocada",
    "change.number": "una constante equivocada",
    "change.calculation": "un cálculo equivocado",
    "change.condition": "una condición equivocada",
    "change.call": "una llamada a función equivocada o que falta",
    "change.extra_step": "un paso que no debería ocurrir",
    "change.sign": "un signo erróneo",
}
