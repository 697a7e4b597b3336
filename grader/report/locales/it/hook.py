"""What the VPL hook says, in Italian."""

MESSAGES = {
    "hook.too_little_time": (
        "Il limite di tempo dell'attività è troppo breve. Il docente può aumentarlo."
    ),
    "hook.too_little_memory": (
        "Il limite di memoria dell'attività, {limit} MiB, non basta per compilare o avviare "
        "questo programma in {language}. Il docente può portarlo a {advised} MiB o più."
    ),
    "hook.raise_limits": "Il docente può aumentare i limiti dell'attività.",
    "hook.cut_short": "Casi interrotti dal limite di {seconds:g} s dell'attività: {count}.",
    "hook.memory_reached": "Il programma ha raggiunto il limite di {limit} MiB dell'attività.",
    "hook.reserved_name": "La consegna non può contenere un file chiamato {file}. Rimuovilo.",
}
