"""Why an input breaks its description, in Portuguese."""

MESSAGES = {
    "problem.at_line": "Linha {line}: {message}",
    "problem.at_field": "Linha {line}, {field}: {message}",
    "problem.missing": "Falta um valor.",
    "problem.several": "Digite um só valor, sem espaços.",
    "problem.missing_line": "A entrada termina cedo demais.",
    "problem.extra": "“{value}” está sobrando no fim da linha.",
    "problem.extra_line": "A entrada deveria terminar antes desta linha.",
    "problem.not_integer": "“{value}” não é um número inteiro.",
    "problem.not_decimal": "“{value}” não é um número como 0.5 (com ponto).",
    "problem.range": "{value} não está entre {low} e {high}.",
    "problem.places": "{value} deve ter de {low} a {high} casas decimais.",
    "problem.digits": "{value} deve ter {digits} dígitos.",
    "problem.choice": "“{value}” não é uma das opções: {choices}.",
    "problem.length": "“{value}” deve ter de {low} a {high} caracteres.",
    "problem.character": "O caractere “{value}” não é permitido.",
    "problem.count": "Há {value}, e deve haver de {low} a {high}.",
    "problem.sentinel": "Falta “{value}” aqui, para encerrar a lista.",
    "problem.distinct": "Isto repete um valor anterior.",
    "problem.order": "Isto está fora de ordem.",
    "problem.condition": "Esta condição não é satisfeita: {condition}",
}
