"""What the VPL hook says, in Spanish."""

MESSAGES = {
    "hook.too_little_time": (
        "El límite de tiempo de la actividad es demasiado corto. El profesor puede aumentarlo."
    ),
    "hook.too_little_memory": (
        "El límite de memoria de la actividad, de {limit} MiB, no basta para compilar o iniciar "
        "este programa en {language}. El profesor puede aumentarlo a {advised} MiB o más."
    ),
    "hook.raise_limits": "El profesor puede aumentar los límites de la actividad.",
    "hook.cut_short": (
        "Casos interrumpidos por el límite de {seconds:g} s de la actividad: {count}."
    ),
    "hook.memory_reached": "El programa alcanzó el límite de {limit} MiB de la actividad.",
    "hook.reserved_name": "La entrega no puede tener un archivo llamado {file}. Elimínalo.",
}
