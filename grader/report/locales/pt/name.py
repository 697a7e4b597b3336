"""The names that the generator gives to cases, in Portuguese."""

MESSAGES = {
    "name.example": "exemplo",
    "name.case": "caso",
    "name.varied": "entrada variada",
    "name.learned": "aprendido com as submissões",
    "name.known": "um erro comum",
    "name.readings": "uma só definição do início ao fim",
    "name.size": "tamanho",
    "name.rounding": "arredondamento",
    "name.boundaries": "valores-limite",
    "name.zero": "valores iguais a zero",
    "name.text": "tratamento de texto",
    "name.repeats": "valores repetidos",
    "name.ends": "primeiro e último itens",
    "name.order": "ordem",
    "name.signs": "sinais",
    "name.conditions": "condições especiais",
    "name.arithmetic": "aritmética",
    "name.steps": "cada passo do método",
}
