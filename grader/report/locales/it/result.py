"""The report of a result, in Italian."""

MESSAGES = {
    "verdict.passed": "superato",
    "verdict.wrong_output": "output errato",
    "verdict.crashed": "errore di esecuzione",
    "verdict.timeout": "tempo scaduto",
    "verdict.memory_limit": "memoria esaurita",
    "verdict.output_limit": "output troppo lungo",
    "status.missing": "Non è stato trovato nessun file per questo esercizio.",
    "status.empty": "Il file non contiene una risposta a questo esercizio.",
    "status.compile_error": "Il programma non compila.",
    "status.ambiguous": (
        "Non è chiaro quale file risponda a questo esercizio; nessuno è stato corretto."
    ),
    "status.unread": (
        "Nessun file consegnato è un programma leggibile, quindi non c’è un voto. "
        "Consegna il codice sorgente, in un file con una di queste estensioni: {endings}"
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
    "comparison.none": "Il caso non ha un output atteso, quindi nessun output lo supera.",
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
    "example.difference": "Atteso “{expected}”, stampato “{printed}”.",
    "example.line": "Il testo in questione: “{line}”.",
    "example.subject": "Il nome in questione: “{subject}”.",
    "place.line": "Riga {number}:",
    "place.file": "Riga {number} di {file}:",
    "failing_input": "Un piccolo input su cui il tuo programma sbaglia (non valutato)",
    "save_input": "Salva l'intero input",
    "more_of_report": (
        "--all mostra tutti i casi falliti, e --save-input FILE salva per intero l'input mostrato"
        " qui."
    ),
    "example.index": "L'indice era {index}.",
    "example.used": "Viene letta alla riga {used}.",
    "comparison.spacing": "È accettata qualsiasi spaziatura dentro una riga.",
    "place.lines": "Righe {numbers}:",
}
