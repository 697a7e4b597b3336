"""The kinds of change that a hint names, in Italian."""

MESSAGES = {
    "change.comparison": "un confronto sbagliato",
    "change.start": "un valore iniziale sbagliato",
    "change.bound": "un limite di ciclo sbagliato",
    "change.index": "un indice sbagliato",
    "change.indentation": "un'indentazione sbagliata",
    "change.missing_step": "un passo mancante",
    "change.text": "un testo o formato sbagliato",
    "change.variable": "una variabile sbagliata",
    "change.number": "una costante sbagliata",
    "change.calculation": "un calcolo sbagliato",
    "change.condition": "una condizione sbagliata",
    "change.call": "una chiamata di funzione sbagliata o mancante",
    "change.extra_step": "un passo che non dovrebbe avvenire",
    "change.sign": "un segno sbagliato",
}
