"""Why the service refuses a request, in French."""

MESSAGES = {
    "refusal.heading": "Cela n’a pas fonctionné",
    "refusal.sign_in": "Connectez-vous avec votre lien",
    "refusal.no_key": "Ouvrez le lien personnel envoyé par votre enseignant.",
    "refusal.wrong_key": (
        "Ce lien est incomplet ou a été remplacé. Demandez-en un autre à votre enseignant."
    ),
    "refusal.wrong_host": (
        "Le service ne répond pas à ce nom. Il faut le démarrer en l’indiquant dans --url."
    ),
    "refusal.wrong_origin": "La requête vient d’un autre site : rien n’a été fait.",
    "refusal.instructor_only": "Seul l’enseignant peut faire cela.",
    "refusal.not_found": "Il n’y a rien à cette adresse.",
    "refusal.no_playground": "Cet exercice n’a pas de page d’essai.",
    "refusal.wrong_method": "Cette adresse n’accepte pas ce type de requête.",
    "refusal.unreadable": "La requête est illisible.",
    "refusal.invalid": "La requête est invalide à {place} : {cause}",
    "refusal.bad_file": "Le fichier est inutilisable. {cause}",
    "refusal.course_fault": "Le cours doit être corrigé. {cause}",
    "refusal.not_ready": "Cet exercice n’est pas prêt. Prévenez votre enseignant.",
    "refusal.no_answer": (
        "Il n’y a pas de réponse pour cette entrée. L’enseignant en verra la raison dans le journal"
        " du service."
    ),
    "refusal.too_large": "C’est trop volumineux. La limite est de {kib} Kio.",
    "refusal.blank": "Collez votre code ou choisissez un fichier.",
    "refusal.no_program": (
        "Aucun programme n’a été trouvé. Envoyez un fichier au nom simple finissant par : "
        "{extensions}"
    ),
    "refusal.several_programs": (
        "Plusieurs fichiers pourraient être le programme. Envoyez-en un seul, ou nommez le "
        "principal {exercise}."
    ),
    "refusal.too_fast": "La limite est de {limit} par minute. Réessayez dans {seconds} s.",
    "refusal.too_many_waiting": (
        "Vous avez {limit} dépôts en attente. Réessayez quand l’un sera noté."
    ),
    "refusal.queue_full": (
        "La file est pleine : la demande n’a pas été acceptée. Réessayez bientôt."
    ),
    "refusal.not_text": "Cela contient un demi-caractère. Saisissez-le à nouveau.",
    "refusal.not_offered": "Ce n’est pas l’une des valeurs proposées.",
    "refusal.other_person": (
        "Cette page a été ouverte avec le lien d’une autre personne que l’actuelle : rien n’a été "
        "envoyé. Rouvrez votre propre lien."
    ),
    "refusal.other_language": (
        "Cela ressemble à du {shown}, et le menu indique {chosen}. Changez le menu, ou renvoyez "
        "pour garder {chosen}."
    ),
    "refusal.storage": (
        "Le service ne peut pas utiliser son disque : rien n’a été enregistré. Réessayez bientôt, "
        "et prévenez l’enseignant si cela dure."
    ),
    "refusal.offline": "Le service n’a pas répondu. Votre saisie est toujours là ; réessayez.",
    "refusal.still_grading": (
        "Dépôts encore en cours de notation avec les cas modifiés : {count}. Réessayez bientôt."
    ),
    "refusal.no_draft": "Cet exercice n’a pas de brouillon.",
    "refusal.generate_first": (
        "Le brouillon n’a pas de cas pour sa référence et sa description actuelles. Générez-les "
        "d’abord."
    ),
    "refusal.publish_first": "Les fichiers VPL sont ceux d’un exercice publié. Publiez d’abord.",
    "refusal.changed_elsewhere": (
        "Cela a été modifié ailleurs depuis que vous l’avez ouvert : votre version n’a pas été "
        "enregistrée."
    ),
    "refusal.changed_since_review": (
        "Le brouillon ou le cours a changé depuis votre relecture. Rechargez et revoyez les "
        "modifications."
    ),
    "refusal.edited_in_course": (
        "Modifié dans le dossier du cours depuis le début du brouillon : {files}. Relisez les "
        "modifications et publiez avec la version de cette relecture."
    ),
    "refusal.name_taken": "Il existe déjà un exercice nommé {name}. Choisissez un autre nom.",
    "refusal.bad_name": (
        "Le nom d’un exercice peut contenir des lettres, des chiffres, _ et -, sans espace."
    ),
    "refusal.bad_file_name": (
        "« {file} » ne peut pas être un fichier de cette référence. Prenez un nom simple qui ne "
        "soit pas celui d’un autre exercice."
    ),
    "refusal.outside_course": "« {key} » doit désigner un fichier du dossier du cours.",
    "refusal.bad_policy": "Rien n’a été enregistré. {cause}",
    "refusal.no_exercise_file": (
        "Cet exercice n’a pas de description pour ses propres règles. Fixez-les pour tout le cours."
    ),
    "refusal.account_taken": "{name} a ce compte. Si c’est la même personne, fusionnez-les.",
    "refusal.which_language": "Choisissez le langage de votre programme dans le menu.",
    "refusal.not_a_call": (
        "Écrivez l’appel en Python, avec des valeurs simples pour arguments. Un scénario montre "
        "comment."
    ),
    "refusal.needs_name": "{file} ne dit pas de quel exercice il s’agit. Donnez-lui un nom.",
}
