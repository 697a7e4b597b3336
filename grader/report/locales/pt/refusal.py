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
    "refusal.other_person": (
        "Esta página foi aberta com o link de outra pessoa, não o que está em uso agora, então nada"
        " foi enviado. Abra o seu link de novo."
    ),
    "refusal.other_language": (
        "Isto parece {shown}, e o menu diz {chosen}. Mude o menu, ou envie de novo para manter "
        "{chosen}."
    ),
    "refusal.storage": (
        "O serviço não consegue usar o disco agora, então nada foi salvo. Tente de novo em "
        "instantes, e avise o docente se continuar."
    ),
    "refusal.offline": "O serviço não respondeu. O que você digitou continua aqui; tente de novo.",
    "refusal.still_grading": (
        "Envios ainda em correção pelos casos alterados: {count}. Tente de novo em instantes."
    ),
    "refusal.no_draft": "Este exercício não tem rascunho.",
    "refusal.generate_first": (
        "O rascunho não tem casos para a referência e a descrição atuais. Gere-os primeiro."
    ),
    "refusal.publish_first": (
        "Os arquivos do VPL são os de um exercício publicado. Publique primeiro."
    ),
    "refusal.changed_elsewhere": (
        "Isto foi alterado em outro lugar depois que você abriu, então a sua versão não foi salva."
    ),
    "refusal.changed_since_review": (
        "O rascunho ou o curso mudou depois que você olhou. Recarregue e veja as mudanças de novo."
    ),
    "refusal.edited_in_course": (
        "Editado na pasta do curso desde o início do rascunho: {files}. Revise as mudanças e "
        "publique com a versão dessa revisão."
    ),
    "refusal.name_taken": "Já há um exercício chamado {name}. Escolha outro nome.",
    "refusal.bad_name": "O nome de um exercício pode ter letras, dígitos, _ e -, sem espaços.",
    "refusal.bad_file_name": (
        "“{file}” não pode ser um arquivo desta referência. Use um nome simples que não seja o de "
        "outro exercício."
    ),
    "refusal.outside_course": "“{key}” deve indicar um arquivo dentro da pasta do curso.",
    "refusal.bad_policy": "Nada foi salvo. {cause}",
    "refusal.no_exercise_file": (
        "Este exercício não tem descrição para guardar regras próprias. Defina-as para o curso "
        "todo."
    ),
    "refusal.account_taken": "{name} tem essa conta. Se forem a mesma pessoa, una os dois.",
    "refusal.which_language": "Escolha no menu a linguagem do seu programa.",
    "refusal.not_a_call": (
        "Escreva a chamada em Python, com valores simples como argumentos. Um cenário mostra como."
    ),
    "refusal.needs_name": "{file} não diz de qual exercício é. Dê-lhe um nome.",
}
