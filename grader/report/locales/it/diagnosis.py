"""What is wrong with a program, in Italian."""

MESSAGES = {
    "diagnosis.mistake": "L'output è quello di un errore noto ({name}). {hint}",
    "diagnosis.prompt": (
        "Il programma stampa un messaggio (prompt) prima di leggere, e questo conta come output. "
        'Leggi senza stampare messaggi: in Python, input() e non input("…").'
    ),
    "diagnosis.no_output": (
        "Il programma non stampa nulla. Controlla che arrivi sempre a una riga che stampa la "
        "risposta e che la funzione che la contiene venga chiamata."
    ),
    "diagnosis.extra_lines": (
        "Il programma stampa righe in più. Stampa solo ciò che chiede il testo."
    ),
    "diagnosis.missing_lines": (
        "Mancano delle righe nell'output. Controlla che ogni percorso del programma le stampi."
    ),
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
        "Cambia solo l'ultima cifra. Arrotonda solo alla stampa, con la regola del testo. La "
        "virgola mobile può anche memorizzare una metà esatta, come 1.005, un po' per difetto."
    ),
    "diagnosis.exponent": "Un numero è stampato in notazione scientifica.",
    "diagnosis.percentage": (
        "I valori sbagliano di un fattore 100: frazione e percentuale sono scambiate."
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
    "diagnosis.bad_index": (
        "Un indice è fuori dalla lista o dall'array. Controlla i limiti dei cicli e da dove viene "
        "ogni indice."
    ),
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
    "diagnosis.too_slow": (
        "Il programma supera il tempo su alcuni input. Serve un metodo più veloce, oppure uno dei"
        " cicli non sempre termina."
    ),
    "diagnosis.prints_no_return": (
        "La funzione stampa il risultato e non restituisce nulla. Usa return al posto di print."
    ),
    "diagnosis.no_return": (
        "La chiamata restituisce None, ma è atteso un valore. Guarda a quale return arriva questo "
        "input, o se la funzione finisce senza."
    ),
    "diagnosis.not_raised": ("Qui la chiamata deve sollevare {name}, e non solleva nulla."),
    "diagnosis.argument_changed": (
        "La funzione modifica l’argomento {name}, che deve restare com’era. Lavora su una copia."
    ),
    "diagnosis.argument_unchanged": (
        "La funzione deve modificare {name} sul posto, e lo lascia com’era. Assegnare al "
        "parametro non cambia il valore del chiamante."
    ),
    "diagnosis.keeps_state": (
        "Lo stesso codice è giusto la prima volta e sbagliato la seconda. Qualcosa rimane, come"
        " una variabile globale, un argomento predefinito o un attributo di classe."
    ),
    "diagnosis.other_language": "Questo esercizio va risolto in {languages}.",
    "diagnosis.not_defined": "Il file non definisce {name}. Controlla come lo scrive il testo.",
    "diagnosis.forbidden_code": "L’esercizio non permette {code}.",
    "diagnosis.forbidden_loops": "L’esercizio non permette cicli, né comprensioni.",
    "diagnosis.forbidden_conditionals": "L’esercizio non permette istruzioni condizionali.",
    "diagnosis.forbidden_recursion": "L’esercizio non permette la ricorsione.",
    "diagnosis.required_code": "L’esercizio richiede {code}, e il programma non lo usa.",
    "diagnosis.required_loops": "L’esercizio richiede un ciclo, e il programma non ne ha.",
    "diagnosis.required_conditionals": (
        "L’esercizio richiede un’istruzione condizionale, e il programma non ne ha."
    ),
    "diagnosis.required_recursion": (
        "L’esercizio richiede la ricorsione, e nessuna funzione chiama sé stessa."
    ),
    "diagnosis.shorter_limit": (
        "Dopo che due input piccoli hanno esaurito il tempo, gli altri piccoli hanno avuto un "
        "limite più breve: almeno dieci volte il tempo usato in un caso portato a termine."
    ),
    "diagnosis.never_ends": (
        "Il programma non termina. Cerca un ciclo infinito e controlla che smetta di leggere "
        "quando l'input finisce."
    ),
    "diagnosis.not_a_number": (
        "Il programma cerca di leggere come numero qualcosa che non è un numero di quel tipo. "
        "Controlla l'ordine e i tipi di ciò che legge."
    ),
    "diagnosis.text_and_number": (
        "Un numero viene unito a un testo senza essere convertito. Usa str() o una f-string."
    ),
    "diagnosis.no_value": (
        "C'è un valore vuoto (None, null, undefined o NA) al posto di un risultato. Controlla che "
        "ogni funzione restituisca il suo risultato e che ogni lettura riesca."
    ),
    "diagnosis.empty_collection": (
        "Il programma prende un valore, come il massimo, da una lista vuota. Gestisci prima la "
        "lista vuota."
    ),
    "diagnosis.math_domain": (
        "Una funzione riceve un numero che non accetta, come nella radice quadrata di un negativo. "
        "Controlla prima il numero."
    ),
    "diagnosis.wrong_arguments": (
        "Una funzione è chiamata con troppi o troppo pochi argomenti. Confronta la chiamata con la "
        "definizione."
    ),
    "diagnosis.unknown_method": (
        "Il programma chiama o usa qualcosa che il valore non ha. Controlla come è scritto il nome "
        "e il tipo del valore."
    ),
    "diagnosis.overflow": (
        "Un numero diventa troppo grande per il suo tipo (overflow). Usa un tipo più ampio, anche "
        "nei passaggi intermedi."
    ),
    "diagnosis.final_newline": "L'output deve finire con un a capo, e l'ultimo manca.",
    "diagnosis.negative_zero": "Uno zero è stampato con il segno sbagliato.",
    "diagnosis.several_readers": (
        "Il programma apre l'input più di una volta, e il primo lettore consuma ciò che serve al "
        "successivo. Crea un solo Scanner (o un solo BufferedReader) e usalo per ogni lettura."
    ),
    "diagnosis.crash": "Il programma si ferma qui con un errore. L'output di errore dice quale.",
    "diagnosis.out_of_memory": (
        "Il programma esaurisce la memoria. Conserva solo i valori che servono ancora, e "
        "controlla le dimensioni degli array e le liste che crescono dentro un ciclo."
    ),
    "diagnosis.too_much_output": (
        "Il programma stampa molto più della risposta ed è stato fermato. Controlla che cosa "
        "stampa dentro i cicli e quante volte si ripetono."
    ),
    "diagnosis.line_to_mend": (
        "Cerca qui {change}. Una piccola modifica di questo tipo ha reso corretto il programma su"
        " tutti gli input provati."
    ),
    "diagnosis.lines_to_mend": (
        "Cerca qui {change}. Con piccole modifiche qui e altrove, il programma è risultato "
        "corretto su tutti gli input provati."
    ),
    "diagnosis.line_that_helps": (
        "Segui qui un input che fallisce. Una piccola modifica qui ne ha migliorato l'output, ma "
        "nessuna ha corretto tutto il programma."
    ),
    "diagnosis.line_of_failures": (
        "Gli input che falliscono passano di qui molto più spesso degli altri. Seguine uno in "
        "questa parte."
    ),
    "diagnosis.spoiled_tie": (
        "Una metà esatta è memorizzata un po' per difetto in virgola mobile, prima di essere "
        "arrotondata qui. Calcolala con interi o frazioni esatte."
    ),
    "diagnosis.unset_variable": "Una variabile dichiarata qui è usata prima di avere un valore.",
    "diagnosis.missing_address": (
        "{conversion} vuole l'indirizzo di una variabile, e ne riceve il valore. Cerca una & "
        "mancante."
    ),
    "diagnosis.wrong_conversion": (
        "{conversion} non ha un valore corrispondente, o ne ha uno di un altro tipo."
    ),
    "diagnosis.compiler_warning": "Il compilatore avverte: “{warning}”.",
    "diagnosis.array_size": (
        "Un array riceve una dimensione non positiva. Controlla che la dimensione sia letta prima."
    ),
    "diagnosis.missing_return": "Questa funzione può terminare senza restituire il risultato.",
    "diagnosis.line_of_slip": "La parte dell'output che differisce viene stampata qui.",
    "diagnosis.line_of_output": (
        "L'output comincia a sbagliare in ciò che è stampato qui. La causa può essere prima."
    ),
}
