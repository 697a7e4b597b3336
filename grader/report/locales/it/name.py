"""The names that the generator gives to cases, in Italian."""

MESSAGES = {
    "name.example": "esempio",
    "name.case": "caso",
    "name.varied": "input vario",
    "name.learned": "appreso dalle consegne",
    "name.known": "un errore comune",
    "name.readings": "una sola definizione dall'inizio alla fine",
    "name.size": "dimensione",
    "name.rounding": "arrotondamento",
    "name.boundaries": "valori limite",
    "name.zero": "valori pari a zero",
    "name.text": "trattamento del testo",
    "name.repeats": "valori ripetuti",
    "name.ends": "primo e ultimo elemento",
    "name.order": "ordine",
    "name.signs": "segni",
    "name.conditions": "condizioni particolari",
    "name.arithmetic": "aritmetica",
    "name.steps": "ogni passo del metodo",
}
