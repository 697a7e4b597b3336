"""What the VPL hook says, in Portuguese."""

MESSAGES = {
    "hook.too_little_time": (
        "O limite de tempo da atividade é curto demais. O professor pode aumentá-lo."
    ),
    "hook.too_little_memory": (
        "O limite de memória da atividade, de {limit} MiB, não basta para compilar ou iniciar "
        "este programa em {language}. O professor pode aumentá-lo para {advised} MiB ou mais."
    ),
    "hook.raise_limits": "O professor pode aumentar os limites da atividade.",
    "hook.cut_short": "Casos interrompidos pelo limite de {seconds:g} s da atividade: {count}.",
    "hook.memory_reached": "O programa atingiu o limite de {limit} MiB da atividade.",
    "hook.reserved_name": "O envio não pode ter um arquivo chamado {file}. Remova-o.",
}
