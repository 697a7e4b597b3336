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
}
