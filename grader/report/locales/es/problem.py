"""Why an input breaks its description, in Spanish."""

MESSAGES = {
    "problem.at_line": "Línea {line}: {message}",
    "problem.at_field": "Línea {line}, {field}: {message}",
    "problem.missing": "Falta un valor.",
    "problem.several": "Escribe un solo valor, sin espacios.",
    "problem.missing_line": "La entrada termina demasiado pronto.",
    "problem.extra": "Sobra “{value}” al final de la línea.",
    "problem.extra_line": "La entrada debía terminar antes de esta línea.",
    "problem.not_integer": "“{value}” no es un número entero.",
    "problem.not_decimal": "“{value}” no es un número como 0.5 (con punto).",
    "problem.range": "{value} no está entre {low} y {high}.",
    "problem.places": "{value} debe tener de {low} a {high} decimales.",
    "problem.digits": "{value} debe tener {digits} dígitos.",
    "problem.choice": "“{value}” no es una de las opciones: {choices}.",
    "problem.length": "“{value}” debe tener de {low} a {high} caracteres.",
    "problem.character": "No se admite el carácter “{value}”.",
    "problem.count": "Hay {value}, y debe haber de {low} a {high}.",
    "problem.sentinel": "Falta “{value}” aquí, para cerrar la lista.",
    "problem.distinct": "Esto repite un valor anterior.",
    "problem.order": "Esto no está en orden.",
    "problem.condition": "No se cumple esta condición: {condition}",
}
