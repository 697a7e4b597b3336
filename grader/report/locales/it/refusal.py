"""Why the service refuses a request, in Italian."""

MESSAGES = {
    "refusal.heading": "Operazione non riuscita",
    "refusal.sign_in": "Accedi con il tuo link",
    "refusal.no_key": "Apri il link personale che ti ha inviato il docente.",
    "refusal.wrong_key": (
        "Il link è incompleto o è stato sostituito. Chiedine uno nuovo al docente."
    ),
    "refusal.wrong_host": (
        "Il servizio non risponde a questo nome. Va avviato indicandolo in --url."
    ),
    "refusal.wrong_origin": (
        "La richiesta proviene da un altro sito, quindi non è stato fatto nulla."
    ),
    "refusal.instructor_only": "Solo il docente può farlo.",
    "refusal.not_found": "Non c’è nulla a questo indirizzo.",
    "refusal.no_playground": "Questo esercizio non ha una pagina per sperimentare.",
    "refusal.wrong_method": "Questo indirizzo non accetta quel tipo di richiesta.",
    "refusal.unreadable": "Impossibile leggere la richiesta.",
    "refusal.invalid": "La richiesta non è valida in {place}: {cause}",
    "refusal.bad_file": "Impossibile usare il file. {cause}",
    "refusal.course_fault": "Il corso va corretto. {cause}",
    "refusal.not_ready": "Questo esercizio non è pronto. Avvisa il docente.",
    "refusal.no_answer": (
        "Non c’è risposta per questo input. Il docente trova il motivo nel registro del servizio."
    ),
    "refusal.too_large": "È troppo grande. Il limite è {kib} KiB.",
    "refusal.blank": "Incolla il codice o scegli un file.",
    "refusal.no_program": (
        "Nessun programma trovato. Invia un file con un nome semplice che termini in: {extensions}"
    ),
    "refusal.several_programs": (
        "Più file potrebbero essere il programma. Inviane uno, o chiama {exercise} quello "
        "principale."
    ),
    "refusal.too_fast": "Il limite è {limit} al minuto. Riprova tra {seconds} s.",
    "refusal.too_many_waiting": "Hai {limit} consegne in coda. Riprova quando una sarà corretta.",
    "refusal.queue_full": (
        "La coda è piena, quindi la richiesta non è stata accettata. Riprova tra poco."
    ),
    "refusal.not_text": "Contiene mezzo carattere. Digitalo di nuovo.",
    "refusal.not_offered": "Non è uno dei valori proposti.",
}
