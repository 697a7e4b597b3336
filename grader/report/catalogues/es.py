"""Messages in Spanish."""

MESSAGES = {
    "verdict.passed": "superado",
    "verdict.wrong_output": "salida incorrecta",
    "verdict.crashed": "error de ejecución",
    "verdict.timeout": "tiempo agotado",
    "verdict.memory_limit": "memoria agotada",
    "verdict.output_limit": "salida demasiado grande",
    "status.missing": "No se encontró ningún archivo para este ejercicio.",
    "status.empty": "El archivo no contiene código.",
    "status.compile_error": "El programa no compila.",
    "status.ambiguous": (
        "Varios archivos podrían ser este ejercicio, así que no se calificó ninguno."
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
    "notebook.cases_from": "Casos de {source}: {count}.",
    "notebook.cases_given": "Casos dados directamente: {count}.",
    "notebook.downloaded": "Casos descargados de {source}: {count}.",
    "notebook.no_cases": (
        "No se encontró {path}. Colócalo ahí o define {variable} con la dirección de los casos "
        "del curso."
    ),
    "notebook.download_failed": (
        "No se pudieron descargar los casos. Revisa el nombre del ejercicio y tu conexión. "
        "({reason})"
    ),
    "notebook.no_file": (
        "No se encontró {file}. Ejecuta antes la celda que lo escribe (%%writefile)."
    ),
    "notebook.too_short": (
        "Aviso: {file} tiene menos de {count} líneas, así que no se ejecutó. Escribe en él tu "
        "solución."
    ),
    "example.difference": "Esperado “{expected}”, impreso “{printed}”.",
    "example.line": "Por ejemplo: “{line}”.",
    "diagnosis.mistake": "La salida es la de un error conocido ({name}). {hint}",
    "diagnosis.prompt": (
        "El programa imprime un mensaje (prompt) antes de leer, y eso cuenta como salida. Lee sin"
        ' mensaje: input(), no input("…").'
    ),
    "diagnosis.no_output": (
        "El programa no imprime nada. Comprueba que imprime la respuesta y que se llama a la "
        "función principal."
    ),
    "diagnosis.extra_lines": (
        "El programa imprime líneas de más. Imprime solo lo que pide el enunciado."
    ),
    "diagnosis.missing_lines": "Faltan líneas en la salida.",
    "diagnosis.blank_lines": (
        "Falta o sobra una línea en blanco. Las que están dentro de la salida cuentan."
    ),
    "diagnosis.line_breaks": "El texto es correcto, pero los saltos de línea están mal colocados.",
    "diagnosis.line_order": "Hay líneas intercambiadas: se imprimen en el orden equivocado.",
    "diagnosis.misspelt_label": "Una etiqueta está mal escrita. Cópiala del enunciado.",
    "diagnosis.extra_text": "Una línea tiene texto que el enunciado no pide.",
    "diagnosis.missing_text": "A una línea le falta parte de la etiqueta o del texto.",
    "diagnosis.letter_case": "Las mayúsculas y minúsculas difieren, y eso cuenta.",
    "diagnosis.accents": "Los acentos difieren. Escríbelos exactamente como en el enunciado.",
    "diagnosis.encoding": (
        "Las letras acentuadas no se imprimen en UTF-8. Guarda el código fuente en UTF-8."
    ),
    "diagnosis.spacing": "El espaciado difiere: falta o sobra un espacio.",
    "diagnosis.punctuation": "La puntuación o un símbolo difiere.",
    "diagnosis.decimal_comma": (
        "Se confunden la coma y el punto decimal. Usa el que aparece en el enunciado."
    ),
    "diagnosis.decimals": (
        "El número de decimales es incorrecto. Da a cada valor exactamente los decimales pedidos."
    ),
    "diagnosis.rounding": (
        "Solo difiere el último dígito. Revisa el redondeo: sigue la regla del enunciado y "
        "redondea solo al imprimir."
    ),
    "diagnosis.exponent": "Un número se imprime en notación científica.",
    "diagnosis.sign": "Un valor tiene el signo equivocado.",
    "diagnosis.percentage": (
        "Los valores fallan por un factor de 100: se confunden fracción y porcentaje."
    ),
    "diagnosis.swapped_values": (
        "Hay valores intercambiados: los números correctos están uno en el lugar del otro."
    ),
    "diagnosis.value_count": "Una línea tiene valores de más o de menos.",
    "diagnosis.number_for_word": (
        "No se trata un caso especial: se imprime un número donde el enunciado pide una palabra."
    ),
    "diagnosis.word_for_number": (
        "Se imprime una palabra donde se espera un número. Revisa la condición de tu caso especial."
    ),
    "diagnosis.division_by_zero": (
        "Hay una división por cero. Comprueba el denominador antes de dividir."
    ),
    "diagnosis.input_exhausted": (
        "El programa lee más entrada de la que hay. Revisa cuántas líneas lee y cuántos valores "
        "tiene cada una."
    ),
    "diagnosis.two_values_as_one": (
        "El programa lee dos o más valores como uno solo. Están en la misma línea: sepáralos "
        "antes, como en input().split()."
    ),
    "diagnosis.decimal_as_integer": "El programa lee como entero un número con parte fraccionaria.",
    "diagnosis.values_on_line": (
        "El programa espera otra cantidad de valores en una línea de la entrada. Revisa el "
        "formato de la entrada y el separador."
    ),
    "diagnosis.recursion": (
        "La recursión es demasiado profunda. Revisa el caso base o usa un bucle."
    ),
    "diagnosis.bad_index": "Un índice está fuera de la lista o del arreglo.",
    "diagnosis.bad_memory_access": (
        "El programa accede a memoria que no es suya. Revisa tamaños de arreglos, índices, "
        "punteros y la profundidad de la recursión."
    ),
    "diagnosis.missing_key": (
        "El programa busca una clave que no está en el diccionario. Piensa en todos los valores "
        "que puede tener la entrada."
    ),
    "diagnosis.unknown_name": (
        "Se usa un nombre antes de que tenga valor. Revisa cómo está escrito y que todos los "
        "caminos lo definan."
    ),
    "diagnosis.missing_module": "El programa importa un módulo que no está disponible aquí.",
    "diagnosis.text_as_number": (
        "Se usa un texto como número. Conviértelo antes, con int() o float()."
    ),
    "diagnosis.integer_division": (
        "Los valores pierden la parte fraccionaria. Busca una división entera."
    ),
    "diagnosis.wrong_values": "Revisa cómo se calculan estos valores: {labels}.",
    "diagnosis.large_inputs": (
        "El programa solo falla con las entradas más grandes. Revisa los tamaños fijos y el rango"
        " de los tipos numéricos."
    ),
    "diagnosis.too_slow": (
        "El programa solo agota el tiempo con las entradas más grandes. Necesita un método más "
        "rápido."
    ),
    "diagnosis.never_ends": "El programa nunca termina a tiempo. Busca un bucle infinito.",
}
