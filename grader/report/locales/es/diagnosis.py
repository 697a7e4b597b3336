"""What is wrong with a program, in Spanish."""

MESSAGES = {
    "diagnosis.mistake": "La salida es la de un error conocido ({name}). {hint}",
    "diagnosis.prompt": (
        "El programa imprime un mensaje (prompt) antes de leer, y eso cuenta como salida. Lee sin "
        'imprimir ningún mensaje: en Python, input() y no input("…").'
    ),
    "diagnosis.no_output": (
        "El programa no imprime nada. Comprueba que imprime la respuesta y que se llama a la "
        "función principal."
    ),
    "diagnosis.extra_lines": (
        "El programa imprime líneas de más. Imprime solo lo que pide el enunciado."
    ),
    "diagnosis.missing_lines": (
        "Faltan líneas en la salida. Comprueba que todos los caminos del programa las imprimen."
    ),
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
    "diagnosis.sign": (
        "Un valor tiene el signo equivocado. Revisa el orden de una resta y cómo tratas los "
        "números negativos."
    ),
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
    "diagnosis.bad_index": (
        "Un índice está fuera de la lista o del arreglo. Revisa los límites de los bucles y de "
        "dónde sale cada índice."
    ),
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
    "diagnosis.wrong_values": (
        "Revisa cómo se calculan estos valores, empezando por el primero: {labels}. Resuelve a "
        "mano un caso pequeño que falle."
    ),
    "diagnosis.large_inputs": (
        "El programa solo falla con las entradas más grandes. Revisa los tamaños fijos y el rango"
        " de los tipos numéricos."
    ),
    "diagnosis.too_slow": (
        "El programa solo agota el tiempo con las entradas más grandes. Necesita un método más "
        "rápido."
    ),
    "diagnosis.never_ends": (
        "El programa no termina. Busca un bucle infinito y comprueba que deja de leer cuando se "
        "acaba la entrada."
    ),
    "diagnosis.not_a_number": (
        "El programa intenta leer como número algo que no es un número de ese tipo. Revisa el "
        "orden y los tipos de lo que lee."
    ),
    "diagnosis.text_and_number": (
        "Se une un número a un texto sin convertirlo. Usa str() o una f-string."
    ),
    "diagnosis.no_value": (
        "Hay un valor vacío (None, null, undefined o NA) en lugar de un resultado. Comprueba que "
        "cada función devuelve su resultado y que cada lectura funciona."
    ),
    "diagnosis.empty_collection": (
        "El programa toma un valor, como el mayor, de una lista vacía. Trata antes la lista vacía."
    ),
    "diagnosis.math_domain": (
        "Una función recibe un número que no admite, como en la raíz cuadrada de un negativo. "
        "Comprueba antes el número."
    ),
    "diagnosis.wrong_arguments": (
        "Se llama a una función con argumentos de más o de menos. Compara la llamada con su "
        "definición."
    ),
    "diagnosis.unknown_method": (
        "El programa llama o usa algo que el valor no tiene. Revisa cómo se escribe el nombre y el "
        "tipo del valor."
    ),
    "diagnosis.overflow": (
        "Un número crece demasiado para su tipo (desbordamiento). Usa un tipo más amplio, también "
        "en los pasos intermedios."
    ),
    "diagnosis.off_by_one": (
        "Un resultado falla por uno. Revisa dónde empiezan y terminan los bucles y contadores."
    ),
    "diagnosis.offset": (
        "Un valor falla siempre por la misma cantidad. Revisa su valor inicial y las constantes de "
        "la fórmula."
    ),
    "diagnosis.times_too_large": (
        "Un valor es {factor} veces mayor de lo debido. Busca una división que falte o una "
        "multiplicación de más."
    ),
    "diagnosis.times_too_small": (
        "Un valor es {factor} veces menor de lo debido. Busca una multiplicación que falte o una "
        "división de más."
    ),
    "diagnosis.complement": (
        "Un valor es el complemento del correcto: juntos suman el total. Revisa qué parte cuentas."
    ),
    "diagnosis.inverse": "Una división está invertida. Intercambia el numerador y el denominador.",
    "diagnosis.wrong_divisor": (
        "Un total no se divide entre la cantidad correcta de valores. Revisa el divisor."
    ),
    "diagnosis.one_term": (
        "Un resultado falla justo por uno de los valores de la entrada: falta o sobra un término. "
        "Revisa dónde empieza y termina el bucle."
    ),
    "diagnosis.wrong_for_zero": (
        "Se imprime otro número cuando la respuesta es 0. Revisa los casos especiales, como el "
        "denominador cero, y los valores iniciales."
    ),
    "diagnosis.copied_value": (
        "El valor que corresponde a “{label}” se imprime también en otro lugar. Revisa la fórmula "
        "y la variable que usas allí."
    ),
    "diagnosis.joined_as_text": (
        "Los números se unen como texto en vez de sumarse. Conviértelos en números después de "
        "leerlos."
    ),
    "diagnosis.same_answer": (
        "Una respuesta es siempre la misma, sea cual sea la entrada. Busca una variable que nunca "
        "se actualiza o una comparación que siempre da lo mismo."
    ),
    "diagnosis.opposite_answer": (
        "El programa da siempre la respuesta contraria. Revisa si la condición está invertida."
    ),
    "diagnosis.answer_never_given": (
        "Una de las respuestas posibles nunca se da. Comprueba que tiene una rama y que se puede "
        "llegar a ella."
    ),
    "diagnosis.reversed": "Los elementos son correctos, pero están en orden inverso.",
    "diagnosis.sorted_as_text": (
        "Los números se ordenan como texto, lo que pone 10 antes de 9. Compáralos como números."
    ),
    "diagnosis.wrong_order": (
        "Los elementos son correctos, pero su orden no. Revisa cómo los comparas y ordenas."
    ),
    "diagnosis.repeats_dropped": (
        "Los elementos repetidos se imprimen una sola vez. Consérvalos todos: un conjunto (set), "
        "por ejemplo, descarta las repeticiones."
    ),
    "diagnosis.end_missing": (
        "Falta el primer o el último elemento de una lista. Revisa dónde empiezan y terminan la "
        "lista y su bucle."
    ),
    "diagnosis.end_extra": (
        "Una lista tiene un elemento de más al principio o al final. Revisa dónde empiezan y "
        "terminan la lista y su bucle."
    ),
    "diagnosis.too_small": (
        "Cuando este valor falla, siempre es demasiado pequeño. Resuelve a mano un caso pequeño "
        "que falle y compara cada paso."
    ),
    "diagnosis.too_large": (
        "Cuando este valor falla, siempre es demasiado grande. Resuelve a mano un caso pequeño que "
        "falle y compara cada paso."
    ),
    "diagnosis.only_negative": (
        "El programa falla cuando la entrada tiene un número negativo. Revisa los valores "
        "iniciales y lo que supones sobre los signos."
    ),
    "diagnosis.only_zero": (
        "El programa falla cuando la entrada tiene un cero. Revisa qué hace el programa con él."
    ),
    "diagnosis.only_fraction": (
        "El programa falla cuando la entrada tiene un número con decimales. Comprueba que no se "
        "lee ni se guarda como entero."
    ),
    "diagnosis.only_capitals": (
        "El programa falla cuando la entrada tiene letras mayúsculas. Revisa qué dice el enunciado "
        "sobre mayúsculas y minúsculas."
    ),
    "diagnosis.only_lower_case": (
        "El programa falla cuando la entrada tiene letras minúsculas. Revisa qué dice el enunciado "
        "sobre mayúsculas y minúsculas."
    ),
    "diagnosis.only_accents": (
        "El programa falla cuando la entrada tiene letras acentuadas u otros caracteres no ASCII. "
        "Revisa cómo los lee y cuenta el programa."
    ),
    "diagnosis.only_symbols": (
        "El programa falla cuando la entrada tiene puntuación o símbolos. Revisa qué hace el "
        "programa con ellos."
    ),
    "diagnosis.only_spaces": (
        "El programa falla cuando la entrada tiene varias palabras o valores en una línea. "
        "Comprueba que el programa lee toda la línea y qué hace con los espacios."
    ),
    "diagnosis.only_extra_spaces": (
        "El programa falla cuando la entrada tiene espacios de más o tabulaciones. Revisa cómo "
        "divide el programa una línea."
    ),
    "diagnosis.only_repeats": (
        "El programa falla cuando la entrada tiene valores iguales. Revisa qué pasa en un empate, "
        "por ejemplo con < y <=."
    ),
    "diagnosis.only_one_value": (
        "El programa falla cuando la entrada tiene un solo valor. Comprueba que el programa no "
        "necesita un segundo."
    ),
    "diagnosis.only_odd_count": (
        "El programa falla cuando la entrada tiene una cantidad impar de valores. Revisa cómo "
        "trata el programa el del medio o el último."
    ),
    "diagnosis.only_even_count": (
        "El programa falla cuando la entrada tiene una cantidad par de valores. Revisa la parte "
        "del programa que trata una cantidad par."
    ),
    "diagnosis.only_constant": (
        "El programa falla cuando la entrada tiene un valor justo en un límite con el que compara "
        "el programa. Revisa si el límite está incluido: > o >=, < o <=."
    ),
    "diagnosis.only_unusual_value": (
        "El programa falla cuando la entrada tiene un valor distinto de los habituales ({usual}). "
        "Revisa qué pide el enunciado en ese caso."
    ),
}
