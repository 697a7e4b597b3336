"""Messages in Italian."""

MESSAGES = {
    "verdict.passed": "superato",
    "verdict.wrong_output": "output errato",
    "verdict.crashed": "errore di esecuzione",
    "verdict.timeout": "tempo scaduto",
    "verdict.memory_limit": "memoria esaurita",
    "verdict.output_limit": "output troppo lungo",
    "status.missing": "Non è stato trovato nessun file per questo esercizio.",
    "status.empty": "Il file non contiene codice.",
    "status.compile_error": "Il programma non compila.",
    "status.ambiguous": (
        "Più file potrebbero essere questo esercizio, quindi nessuno è stato valutato."
    ),
    "status.error": (
        "La valutazione non è riuscita, non per colpa del programma. Non c'è voto; avvisa il "
        "docente."
    ),
    "case": "Caso {number}",
    "cases": "Casi",
    "hidden": "nascosto",
    "input": "Input",
    "arguments": "Argomenti",
    "expected": "Atteso",
    "printed": "Stampato",
    "stderr": "Output di errore",
    "nothing": "(niente)",
    "no_line": "(nessuna riga)",
    "blank_line": "(riga vuota)",
    "more_lines": "… righe omesse: {count}",
    "exit_code": "Il programma è terminato con il codice di uscita {code}.",
    "expected_exit_code": "Il codice di uscita atteso è {code}.",
    "signal": "Il programma è stato interrotto dal segnale {number}.",
    "comparison.ending": "Viene confrontata solo la fine dell'output.",
    "comparison.tolerance": "I numeri possono differire di {tolerance}.",
    "comparison.checker": "L'output atteso è una delle risposte corrette possibili.",
    "comparison.words": (
        "Vengono confrontati solo le ultime parole e gli ultimi numeri dell'output."
    ),
    "comparison.numbers": "Vengono confrontati solo i numeri dell'output.",
    "comparison.pattern": "L'output deve corrispondere a questa espressione regolare.",
    "what_is_wrong": "Che cosa non va",
    "in_all_cases": "(tutti i casi)",
    "in_case": "(caso {numbers})",
    "in_cases": "(casi {numbers})",
    "total": "Casi superati: {passed}/{count}.",
    "grade": "Voto: {grade}/{maximum}",
    "withheld": (
        "Questo totale riguarda solo i casi visibili. Restano dei casi nascosti ({count}), che "
        "contano per il voto finale."
    ),
    "watching": "In attesa di modifiche a {file}. Salvalo per ripetere il test; Ctrl-C termina.",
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
    "example.difference": "Atteso “{expected}”, stampato “{printed}”.",
    "example.line": "Per esempio: “{line}”.",
    "diagnosis.mistake": "L'output è quello di un errore noto ({name}). {hint}",
    "diagnosis.prompt": (
        "Il programma stampa un messaggio (prompt) prima di leggere, e questo conta come output. "
        'Leggi senza messaggio: input(), non input("…").'
    ),
    "diagnosis.no_output": (
        "Il programma non stampa nulla. Controlla che stampi la risposta e che la funzione "
        "principale venga chiamata."
    ),
    "diagnosis.extra_lines": (
        "Il programma stampa righe in più. Stampa solo ciò che chiede il testo."
    ),
    "diagnosis.missing_lines": "Nell'output mancano delle righe.",
    "diagnosis.blank_lines": (
        "C'è una riga vuota in meno o in più. Quelle all'interno dell'output contano."
    ),
    "diagnosis.line_breaks": "Il testo è giusto, ma va a capo nei punti sbagliati.",
    "diagnosis.line_order": "Alcune righe sono scambiate: sono stampate nell'ordine sbagliato.",
    "diagnosis.misspelt_label": "Un'etichetta è scritta male. Copiala dal testo.",
    "diagnosis.extra_text": "Una riga contiene parole che il testo non chiede.",
    "diagnosis.missing_text": "A una riga manca parte dell'etichetta o del testo.",
    "diagnosis.letter_case": "Maiuscole e minuscole sono diverse, e questo conta.",
    "diagnosis.accents": "Gli accenti sono diversi. Scrivili esattamente come nel testo.",
    "diagnosis.encoding": (
        "Le lettere accentate non sono stampate in UTF-8. Salva il sorgente in UTF-8."
    ),
    "diagnosis.spacing": "La spaziatura è diversa: c'è uno spazio in meno o in più.",
    "diagnosis.punctuation": "La punteggiatura o un simbolo è diverso.",
    "diagnosis.decimal_comma": (
        "Virgola e punto decimale sono scambiati. Usa quello che compare nel testo."
    ),
    "diagnosis.decimals": (
        "Il numero di decimali è sbagliato. Formatta ogni valore con esattamente i decimali "
        "richiesti."
    ),
    "diagnosis.rounding": (
        "Cambia solo l'ultima cifra. Controlla l'arrotondamento: segui la regola del testo e "
        "arrotonda solo quando stampi."
    ),
    "diagnosis.exponent": "Un numero è stampato in notazione scientifica.",
    "diagnosis.sign": "Un valore ha il segno sbagliato.",
    "diagnosis.percentage": (
        "I valori sbagliano di un fattore 100: frazione e percentuale sono scambiate."
    ),
    "diagnosis.swapped_values": (
        "Alcuni valori sono scambiati: i numeri giusti sono l'uno al posto dell'altro."
    ),
    "diagnosis.value_count": "Una riga ha troppi o troppo pochi valori.",
    "diagnosis.number_for_word": (
        "Un caso particolare non è gestito: viene stampato un numero dove il testo chiede una "
        "parola."
    ),
    "diagnosis.word_for_number": (
        "Viene stampata una parola dove è atteso un numero. Controlla la condizione del caso "
        "particolare."
    ),
    "diagnosis.division_by_zero": (
        "C'è una divisione per zero. Controlla il denominatore prima di dividere."
    ),
    "diagnosis.input_exhausted": (
        "Il programma legge più input di quanto ce ne sia. Controlla quante righe legge e quanti "
        "valori ha ogni riga."
    ),
    "diagnosis.two_values_as_one": (
        "Il programma legge due o più valori come uno solo. Sono sulla stessa riga: prima "
        "separali, come in input().split()."
    ),
    "diagnosis.decimal_as_integer": (
        "Il programma legge come intero un numero con la parte frazionaria."
    ),
    "diagnosis.values_on_line": (
        "Il programma si aspetta un altro numero di valori su una riga dell'input. Controlla il "
        "formato dell'input e il separatore."
    ),
    "diagnosis.recursion": (
        "La ricorsione è troppo profonda. Controlla il caso base, oppure usa un ciclo."
    ),
    "diagnosis.bad_index": "Un indice è fuori dalla lista o dall'array.",
    "diagnosis.bad_memory_access": (
        "Il programma accede a memoria non sua. Controlla dimensioni degli array, indici, "
        "puntatori e profondità della ricorsione."
    ),
    "diagnosis.missing_key": (
        "Il programma cerca una chiave che non è nel dizionario. Pensa a tutti i valori che "
        "l'input può contenere."
    ),
    "diagnosis.unknown_name": (
        "Un nome è usato prima di avere un valore. Controlla come è scritto e che ogni percorso "
        "lo definisca."
    ),
    "diagnosis.missing_module": "Il programma importa un modulo che qui non è disponibile.",
    "diagnosis.text_as_number": (
        "Un testo è usato come numero. Convertilo prima, con int() o float()."
    ),
    "diagnosis.integer_division": (
        "I valori perdono la parte frazionaria. Cerca una divisione intera."
    ),
    "diagnosis.wrong_values": "Controlla come vengono calcolati questi valori: {labels}.",
    "diagnosis.large_inputs": (
        "Il programma fallisce solo sugli input più grandi. Controlla le dimensioni fisse e i "
        "limiti dei tipi numerici."
    ),
    "diagnosis.too_slow": (
        "Il programma supera il tempo solo sugli input più grandi. Serve un metodo più veloce."
    ),
    "diagnosis.never_ends": "Il programma non termina mai in tempo. Cerca un ciclo infinito.",
}
