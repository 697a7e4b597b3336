"""Why the service refuses a request, in Portuguese."""

MESSAGES = {
    "refusal.heading": "Não foi possível",
    "refusal.sign_in": "Entre com o seu link",
    "refusal.no_key": "Abra o link pessoal que seu docente enviou.",
    "refusal.wrong_key": "Esse link está incompleto ou foi substituído. Peça um novo ao docente.",
    "refusal.wrong_host": (
        "O serviço não responde por este nome. É preciso iniciá-lo com ele em --url."
    ),
    "refusal.wrong_origin": "O pedido veio de outro site, então nada foi feito.",
    "refusal.instructor_only": "Só o docente pode fazer isto.",
    "refusal.not_found": "Não há nada neste endereço.",
    "refusal.no_playground": "Este exercício não tem página para experimentar.",
    "refusal.wrong_method": "Este endereço não aceita esse tipo de pedido.",
    "refusal.unreadable": "Não foi possível ler o pedido.",
    "refusal.invalid": "O pedido não é válido em {place}: {cause}",
    "refusal.bad_file": "Não foi possível usar o arquivo. {cause}",
    "refusal.course_fault": "O curso precisa de um ajuste. {cause}",
    "refusal.not_ready": "Este exercício não está pronto. Avise o docente.",
    "refusal.no_answer": (
        "Não há resposta para esta entrada. O registro do serviço mostra o motivo ao docente."
    ),
    "refusal.too_large": "É grande demais. O limite é {kib} KiB.",
    "refusal.blank": "Cole seu código ou escolha um arquivo.",
    "refusal.no_program": (
        "Nenhum programa foi encontrado. Envie um arquivo de nome simples terminado em: "
        "{extensions}"
    ),
    "refusal.several_programs": (
        "Vários arquivos podem ser o programa. Envie só um, ou chame o principal de {exercise}."
    ),
    "refusal.too_fast": "O limite é {limit} por minuto. Tente de novo em {seconds} s.",
    "refusal.too_many_waiting": (
        "Você tem {limit} envios na fila. Tente de novo quando um for corrigido."
    ),
    "refusal.queue_full": (
        "A fila está cheia, então isto não foi aceito. Tente de novo em instantes."
    ),
    "refusal.not_text": "Há meio caractere aí. Digite de novo.",
    "refusal.not_offered": "Esse não é um dos valores oferecidos.",
}
