"""What the VPL hook says, in French."""

MESSAGES = {
    "hook.too_little_time": (
        "La limite de temps de l'activité est trop courte. L'enseignant peut l'augmenter."
    ),
    "hook.too_little_memory": (
        "La limite de mémoire de l'activité, {limit} Mio, ne suffit pas pour compiler ou lancer "
        "ce programme en {language}. L'enseignant peut la porter à {advised} Mio ou plus."
    ),
    "hook.raise_limits": "L'enseignant peut augmenter les limites de l'activité.",
    "hook.cut_short": "Cas interrompus par la limite de {seconds:g} s de l'activité : {count}.",
    "hook.memory_reached": "Le programme a atteint la limite de {limit} Mio de l'activité.",
    "hook.reserved_name": "Un rendu ne peut pas contenir de fichier nommé {file}. Supprimez-le.",
}
