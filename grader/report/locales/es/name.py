"""The names that the generator gives to cases, in Spanish."""

MESSAGES = {
    "name.example": "ejemplo",
    "name.case": "caso",
    "name.varied": "entrada variada",
    "name.learned": "aprendido de las entregas",
    "name.known": "un error común",
    "name.readings": "una sola definición de principio a fin",
    "name.size": "tamaño",
    "name.rounding": "redondeo",
    "name.boundaries": "valores límite",
    "name.zero": "valores iguales a cero",
    "name.text": "tratamiento del texto",
    "name.repeats": "valores repetidos",
    "name.ends": "primer y último elemento",
    "name.order": "orden",
    "name.signs": "signos",
    "name.conditions": "condiciones especiales",
    "name.arithmetic": "aritmética",
    "name.steps": "cada paso del método",
}
