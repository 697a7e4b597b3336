"""What is wrong with a program, in Spanish."""

MESSAGES = {
    "diagnosis.mistake": "La salida es la de un error conocido ({name}). {hint}",
    "diagnosis.prompt": (
        "El programa imprime un mensaje (prompt) antes de leer, y eso cuenta como salida. Lee sin "
        'imprimir ningún mensaje: en Python, input() y no input("…").'
    ),
    "diagnosis.no_output": (
        "El programa no imprime nada. Comprueba que siempre llega a una línea que imprime la "
        "respuesta y que se llama a la función que la contiene."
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
        "Solo cambia el último dígito. Redondea solo al imprimir, con la regla del enunciado. El "
        "punto flotante también puede guardar una mitad exacta, como 1.005, un poco por debajo."
    ),
    "diagnosis.exponent": "Un número se imprime en notación científica.",
    "diagnosis.percentage": (
        "Los valores fallan por un factor de 100: se confunden fracción y porcentaje."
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
    "diagnosis.too_slow": (
        "El programa agota el tiempo con algunas entradas. Necesita un método más rápido, o uno "
        "de sus bucles no siempre termina."
    ),
    "diagnosis.prints_no_return": (
        "La función imprime el resultado y no devuelve nada. Usa return en lugar de print."
    ),
    "diagnosis.no_return": (
        "La llamada devuelve None, pero se espera un valor. Mira a qué return llega esta entrada, "
        "o si la función termina sin ninguno."
    ),
    "diagnosis.not_raised": ("Aquí la llamada debe lanzar {name}, y no lanza nada."),
    "diagnosis.argument_changed": (
        "La función modifica el argumento {name}, que debe quedar como estaba. Trabaja con una "
        "copia."
    ),
    "diagnosis.argument_unchanged": (
        "La función debe modificar el propio {name}, y lo deja como estaba. Asignar al "
        "parámetro no cambia el valor de quien llama."
    ),
    "diagnosis.keeps_state": (
        "El mismo código acierta la primera vez y falla la segunda. Algo queda guardado, como "
        "una variable global, un argumento por defecto o un atributo de clase."
    ),
    "diagnosis.other_language": "Este ejercicio debe responderse en {languages}.",
    "diagnosis.not_defined": (
        "El archivo no define {name}. Comprueba cómo lo escribe el enunciado."
    ),
    "diagnosis.forbidden_code": "El ejercicio no permite {code}.",
    "diagnosis.forbidden_loops": "El ejercicio no permite bucles, ni comprensiones.",
    "diagnosis.forbidden_conditionals": "El ejercicio no permite condicionales.",
    "diagnosis.forbidden_recursion": "El ejercicio no permite recursión.",
    "diagnosis.required_code": "El ejercicio exige {code}, y el programa no lo usa.",
    "diagnosis.required_loops": "El ejercicio exige un bucle, y el programa no tiene ninguno.",
    "diagnosis.required_conditionals": (
        "El ejercicio exige un condicional, y el programa no tiene ninguno."
    ),
    "diagnosis.required_recursion": (
        "El ejercicio exige recursión, y ninguna función se llama a sí misma."
    ),
    "diagnosis.shorter_limit": (
        "Después de que dos entradas pequeñas agotaran el tiempo, las demás pequeñas tuvieron un "
        "límite menor: al menos diez veces lo que el programa tardó en un caso que terminó."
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
    "diagnosis.final_newline": "La salida debe terminar con un salto de línea, y falta el último.",
    "diagnosis.negative_zero": "Un cero se imprime con el signo equivocado.",
    "diagnosis.several_readers": (
        "El programa abre la entrada más de una vez, y el primer lector consume lo que necesita "
        "el siguiente. Crea un solo Scanner (o un solo BufferedReader) y úsalo en todas las "
        "lecturas."
    ),
    "diagnosis.crash": "El programa se detiene aquí con un error. La salida de error dice cuál.",
    "diagnosis.out_of_memory": (
        "El programa agota la memoria. Guarda solo los valores que aún necesita, y revisa el "
        "tamaño de los arreglos y las listas que crecen dentro de un bucle."
    ),
    "diagnosis.too_much_output": (
        "El programa imprime mucho más que la respuesta y fue detenido. Revisa qué imprime dentro"
        " de los bucles y cuántas veces se repiten."
    ),
    "diagnosis.line_to_mend": (
        "Busca aquí {change}. Un pequeño cambio de ese tipo corrigió el programa en todas las "
        "entradas probadas."
    ),
    "diagnosis.lines_to_mend": (
        "Busca aquí {change}. Con pequeños cambios aquí y en otro punto, el programa acertó en "
        "todas las entradas probadas."
    ),
    "diagnosis.line_that_helps": (
        "Sigue por aquí una entrada que falla. Un pequeño cambio aquí mejoró su salida, pero "
        "ninguno corrigió todo el programa."
    ),
    "diagnosis.line_of_failures": (
        "Las entradas que fallan pasan por aquí mucho más que las que aciertan. Sigue una de ellas"
        " por esta parte."
    ),
    "diagnosis.spoiled_tie": (
        "Una mitad exacta se guarda un poco por debajo en punto flotante, antes de redondearse "
        "aquí. Calcúlala con enteros o fracciones exactas."
    ),
    "diagnosis.unset_variable": "Una variable declarada aquí se usa antes de tener valor.",
    "diagnosis.missing_address": (
        "{conversion} necesita la dirección de una variable, y recibe su valor. Busca un & que "
        "falta."
    ),
    "diagnosis.wrong_conversion": (
        "{conversion} no tiene un valor que le corresponda, o tiene uno de otro tipo."
    ),
    "diagnosis.compiler_warning": "El compilador advierte: “{warning}”.",
    "diagnosis.array_size": (
        "Un arreglo recibe un tamaño que no es positivo. Revisa que el tamaño se lea antes."
    ),
    "diagnosis.missing_return": "Esta función puede terminar sin devolver su resultado.",
    "diagnosis.line_of_slip": "La parte de la salida que difiere se imprime aquí.",
    "diagnosis.line_of_output": (
        "La salida empieza a fallar en lo que se imprime aquí. La causa puede estar antes."
    ),
}
