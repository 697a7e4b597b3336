"""The kinds of change that a hint names, in Portuguese."""

MESSAGES = {
    "change.comparison": "uma comparação errada",
    "change.start": "um valor inicial errado",
    "change.bound": "um limite de laço errado",
    "change.index": "um índice errado",
    "change.indentation": "uma indentação errada",
    "change.missing_step": "um passo que falta",
    "change.text": "um texto ou formato errado",
    "change.variable": "uma variável trocada",
    "change.number": "uma constante errada",
    "change.calculation": "um cálculo errado",
    "change.condition": "uma condição errada",
    "change.call": "uma chamada de função errada ou que falta",
    "change.extra_step": "um passo que não deveria acontecer",
    "change.sign": "um sinal errado",
}
