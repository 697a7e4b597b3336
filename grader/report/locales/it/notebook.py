"""What a notebook says, in Italian."""

MESSAGES = {
    "notebook.cases_from": "Casi da {source}: {count}.",
    "notebook.cases_given": "Casi forniti direttamente: {count}.",
    "notebook.downloaded": "Casi scaricati da {source}: {count}.",
    "notebook.no_cases": (
        "{path} non è stato trovato. Mettilo lì, oppure imposta {variable} sull'indirizzo dei "
        "casi del corso."
    ),
    "notebook.download_failed": (
        "Impossibile scaricare i casi. Controlla il nome dell'esercizio e la connessione. "
        "({reason})"
    ),
    "notebook.no_file": (
        "{file} non è stato trovato. Esegui prima la cella che lo scrive (%%writefile)."
    ),
    "notebook.too_short": (
        "Attenzione: {file} ha meno di {count} righe, quindi non è stato eseguito. Scrivici la "
        "tua soluzione."
    ),
}
