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
    "refusal.other_person": (
        "Questa pagina è stata aperta con il link di una persona diversa da quella attuale, quindi "
        "non è stato inviato nulla. Riapri il tuo link."
    ),
    "refusal.other_language": (
        "Sembra {shown}, ma il menu dice {chosen}. Cambia il menu, o invia di nuovo per tenere "
        "{chosen}."
    ),
    "refusal.storage": (
        "Il servizio non riesce a usare il disco, quindi non è stato salvato nulla. Riprova tra "
        "poco e, se persiste, avvisa il docente."
    ),
    "refusal.offline": "Il servizio non ha risposto. Ciò che hai scritto è ancora qui; riprova.",
    "refusal.still_grading": (
        "Consegne ancora in valutazione con i casi modificati: {count}. Riprova tra poco."
    ),
    "refusal.no_draft": "Questo esercizio non ha una bozza.",
    "refusal.generate_first": (
        "La bozza non ha casi per il riferimento e la descrizione attuali. Prima generali."
    ),
    "refusal.publish_first": (
        "I file per VPL sono quelli di un esercizio pubblicato. Prima pubblica."
    ),
    "refusal.changed_elsewhere": (
        "È stato modificato altrove dopo che l’hai aperto, quindi la tua versione non è stata "
        "salvata."
    ),
    "refusal.changed_since_review": (
        "La bozza o il corso è cambiato dopo il tuo controllo. Ricarica e rivedi le modifiche."
    ),
    "refusal.edited_in_course": (
        "Modificato nella cartella del corso dall’inizio della bozza: {files}. Rivedi le modifiche "
        "e pubblica con la versione di quella revisione."
    ),
    "refusal.name_taken": "Esiste già un esercizio chiamato {name}. Scegli un altro nome.",
    "refusal.bad_name": "Il nome di un esercizio può avere lettere, cifre, _ e -, senza spazi.",
    "refusal.bad_file_name": (
        "“{file}” non può essere un file di questo riferimento. Usa un nome semplice che non sia di"
        " un altro esercizio."
    ),
    "refusal.outside_course": "“{key}” deve indicare un file nella cartella del corso.",
    "refusal.bad_policy": "Non è stato salvato nulla. {cause}",
    "refusal.no_exercise_file": (
        "Questo esercizio non ha una descrizione per regole proprie. Impostale per tutto il corso."
    ),
    "refusal.account_taken": "{name} ha quell’account. Se sono la stessa persona, uniscili.",
    "refusal.which_language": "Scegli nel menu il linguaggio del tuo programma.",
    "refusal.not_a_call": (
        "Scrivi la chiamata in Python, con valori semplici come argomenti. Uno scenario mostra "
        "come."
    ),
    "refusal.needs_name": "{file} non dice di quale esercizio si tratta. Dagli un nome.",
}
