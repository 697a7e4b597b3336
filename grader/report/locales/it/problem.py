"""Why an input breaks its description, in Italian."""

MESSAGES = {
    "problem.at_line": "Riga {line}: {message}",
    "problem.at_field": "Riga {line}, {field}: {message}",
    "problem.missing": "Manca un valore.",
    "problem.several": "Scrivi un solo valore, senza spazi.",
    "problem.missing_line": "L’input finisce troppo presto.",
    "problem.extra": "“{value}” è di troppo a fine riga.",
    "problem.extra_line": "L’input doveva finire prima di questa riga.",
    "problem.not_integer": "“{value}” non è un numero intero.",
    "problem.not_decimal": "“{value}” non è un numero come 0.5 (con il punto).",
    "problem.range": "{value} non è compreso tra {low} e {high}.",
    "problem.places": "{value} deve avere da {low} a {high} cifre decimali.",
    "problem.digits": "{value} deve avere {digits} cifre.",
    "problem.choice": "“{value}” non è tra i valori ammessi: {choices}.",
    "problem.length": "“{value}” deve avere da {low} a {high} caratteri.",
    "problem.character": "Il carattere “{value}” non è ammesso.",
    "problem.count": "Ce ne sono {value}, ma ne servono da {low} a {high}.",
    "problem.sentinel": "Qui serve “{value}”, per chiudere l’elenco.",
    "problem.distinct": "Questo ripete un valore precedente.",
    "problem.order": "Questo non è in ordine.",
    "problem.condition": "Questa condizione non è soddisfatta: {condition}",
}
