"""The report of a result, in Spanish."""

MESSAGES = {
    "verdict.passed": "superado",
    "verdict.wrong_output": "salida incorrecta",
    "verdict.crashed": "error de ejecución",
    "verdict.timeout": "tiempo agotado",
    "verdict.memory_limit": "memoria agotada",
    "verdict.output_limit": "salida demasiado grande",
    "status.missing": "No se encontró ningún archivo para este ejercicio.",
    "status.empty": "El archivo no contiene una respuesta a este ejercicio.",
    "status.compile_error": "El programa no compila.",
    "status.ambiguous": (
        "No está claro qué archivo responde a este ejercicio; no se corrigió ninguno."
    ),
    "status.unread": (
        "Ningún archivo entregado es un programa que se pueda leer, así que no hay nota. "
        "Entrega el código fuente, en un archivo con una de estas extensiones: {endings}"
    ),
    "status.error": "La corrección falló, sin culpa del programa. No hay nota; avisa al profesor.",
    "case": "Caso {number}",
    "cases": "Casos",
    "hidden": "oculto",
    "input": "Entrada",
    "arguments": "Argumentos",
    "expected": "Esperado",
    "printed": "Impreso",
    "stderr": "Salida de error",
    "nothing": "(nada)",
    "no_line": "(sin línea)",
    "blank_line": "(línea en blanco)",
    "more_lines": "… líneas omitidas: {count}",
    "exit_code": "El programa terminó con el código de salida {code}.",
    "expected_exit_code": "El código de salida esperado es {code}.",
    "signal": "El programa fue terminado por la señal {number}.",
    "comparison.ending": "Solo se compara el final de la salida.",
    "comparison.tolerance": "Los números pueden diferir en {tolerance}.",
    "comparison.checker": "La salida esperada es una de varias respuestas correctas.",
    "comparison.words": "Solo se comparan las últimas palabras y números de la salida.",
    "comparison.numbers": "Solo se comparan los números de la salida.",
    "comparison.pattern": "La salida debe coincidir con esta expresión regular.",
    "comparison.none": "El caso no tiene salida esperada, así que ninguna salida lo supera.",
    "what_is_wrong": "Qué está mal",
    "in_all_cases": "(todos los casos)",
    "in_case": "(caso {numbers})",
    "in_cases": "(casos {numbers})",
    "total": "Casos superados: {passed}/{count}.",
    "grade": "Nota: {grade}/{maximum}",
    "withheld": (
        "Este total es solo de los casos visibles. Quedan casos ocultos ({count}), que cuentan "
        "para la nota final."
    ),
    "watching": "Vigilando {file}. Guárdalo para probarlo de nuevo; Ctrl-C termina.",
    "example.difference": "Esperado “{expected}”, impreso “{printed}”.",
    "example.line": "El texto en cuestión: “{line}”.",
    "example.subject": "El nombre en cuestión: “{subject}”.",
    "place.line": "Línea {number}:",
    "place.file": "Línea {number} de {file}:",
    "failing_input": "Una entrada pequeña con la que falla tu programa (no se califica)",
    "save_input": "Guardar la entrada completa",
    "more_of_report": (
        "--all muestra todos los casos fallidos, y --save-input ARCHIVO guarda completa la "
        "entrada mostrada aquí."
    ),
    "example.index": "El índice era {index}.",
    "example.used": "Se lee en la línea {used}.",
    "comparison.spacing": "Se acepta cualquier espaciado dentro de una línea.",
    "place.lines": "Líneas {numbers}:",
}
