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
}
