"""Why the service refuses a request, in Spanish."""

MESSAGES = {
    "refusal.heading": "No fue posible",
    "refusal.sign_in": "Entra con tu enlace",
    "refusal.no_key": "Abre el enlace personal que te envió tu docente.",
    "refusal.wrong_key": (
        "Ese enlace está incompleto o fue reemplazado. Pide uno nuevo a tu docente."
    ),
    "refusal.wrong_host": (
        "El servicio no responde a este nombre. Hay que iniciarlo con él en --url."
    ),
    "refusal.wrong_origin": "La petición vino de otro sitio, así que no se hizo nada.",
    "refusal.instructor_only": "Solo el docente puede hacer esto.",
    "refusal.not_found": "No hay nada en esta dirección.",
    "refusal.no_playground": "Este ejercicio no tiene página para experimentar.",
    "refusal.wrong_method": "Esta dirección no admite ese tipo de petición.",
    "refusal.unreadable": "No se pudo leer la petición.",
    "refusal.invalid": "La petición no es válida en {place}: {cause}",
    "refusal.bad_file": "No se pudo usar el archivo. {cause}",
    "refusal.course_fault": "Hay que corregir el curso. {cause}",
    "refusal.not_ready": "Este ejercicio no está listo. Avisa a tu docente.",
    "refusal.no_answer": (
        "No hay respuesta para esta entrada. El registro del servicio muestra el motivo al docente."
    ),
    "refusal.too_large": "Es demasiado grande. El límite es {kib} KiB.",
    "refusal.blank": "Pega tu código o elige un archivo.",
    "refusal.no_program": (
        "No se encontró ningún programa. Envía un archivo de nombre sencillo que termine en: "
        "{extensions}"
    ),
    "refusal.several_programs": (
        "Varios archivos podrían ser el programa. Envía uno, o llama {exercise} al principal."
    ),
    "refusal.too_fast": "El límite es {limit} por minuto. Vuelve a intentarlo en {seconds} s.",
    "refusal.too_many_waiting": (
        "Tienes {limit} entregas en cola. Vuelve a intentarlo cuando se corrija una."
    ),
    "refusal.queue_full": (
        "La cola está llena, así que no se aceptó. Vuelve a intentarlo en un momento."
    ),
    "refusal.not_text": "Contiene medio carácter. Escríbelo de nuevo.",
    "refusal.not_offered": "Ese no es uno de los valores ofrecidos.",
    "refusal.other_person": (
        "Esta página se abrió con el enlace de otra persona, no el que está en uso ahora, así que "
        "no se envió nada. Abre de nuevo tu enlace."
    ),
    "refusal.other_language": (
        "Esto parece {shown}, y el menú dice {chosen}. Cambia el menú, o envíalo de nuevo para "
        "mantener {chosen}."
    ),
    "refusal.storage": (
        "El servicio no puede usar su disco ahora, así que no se guardó nada. Inténtalo en un "
        "momento y, si sigue, avisa al docente."
    ),
    "refusal.offline": (
        "El servicio no respondió. Lo que escribiste sigue aquí; inténtalo de nuevo."
    ),
    "refusal.still_grading": (
        "Entregas que aún se califican con los casos cambiados: {count}. Inténtalo en un momento."
    ),
    "refusal.no_draft": "Este ejercicio no tiene borrador.",
    "refusal.generate_first": (
        "El borrador no tiene casos para su referencia y descripción actuales. Genéralos primero."
    ),
    "refusal.publish_first": (
        "Los archivos de VPL son los de un ejercicio publicado. Publica primero."
    ),
    "refusal.changed_elsewhere": (
        "Esto se cambió en otro lugar después de que lo abrieras, así que tu versión no se guardó."
    ),
    "refusal.changed_since_review": (
        "El borrador o el curso cambió después de tu revisión. Recarga y revisa los cambios otra "
        "vez."
    ),
    "refusal.edited_in_course": (
        "Editado en la carpeta del curso desde que empezó el borrador: {files}. Revisa los cambios "
        "y publica con la versión de esa revisión."
    ),
    "refusal.name_taken": "Ya hay un ejercicio llamado {name}. Elige otro nombre.",
    "refusal.bad_name": (
        "El nombre de un ejercicio puede tener letras, dígitos, _ y -, sin espacios."
    ),
    "refusal.bad_file_name": (
        "“{file}” no puede ser un archivo de esta referencia. Usa un nombre simple que no sea el de"
        " otro ejercicio."
    ),
    "refusal.outside_course": "“{key}” debe indicar un archivo dentro de la carpeta del curso.",
    "refusal.bad_policy": "No se guardó nada. {cause}",
    "refusal.no_exercise_file": (
        "Este ejercicio no tiene descripción para guardar reglas propias. Defínelas para todo el "
        "curso."
    ),
    "refusal.account_taken": "{name} tiene esa cuenta. Si son la misma persona, únelos.",
    "refusal.which_language": "Elige en el menú el lenguaje de tu programa.",
    "refusal.not_a_call": (
        "Escribe la llamada en Python, con valores simples como argumentos. Un escenario muestra "
        "cómo."
    ),
    "refusal.needs_name": "{file} no dice de qué ejercicio es. Dale un nombre.",
}
