"""What is wrong with a program, in Italian."""

MESSAGES = {
    "diagnosis.mistake": "L'output è quello di un errore noto ({name}). {hint}",
    "diagnosis.prompt": (
        "Il programma stampa un messaggio (prompt) prima di leggere, e questo conta come output. "
        'Leggi senza stampare messaggi: in Python, input() e non input("…").'
    ),
    "diagnosis.no_output": (
        "Il programma non stampa nulla. Controlla che stampi la risposta e che la funzione "
        "principale venga chiamata."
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
        "Cambia solo l'ultima cifra. Controlla l'arrotondamento: segui la regola del testo e "
        "arrotonda solo quando stampi."
    ),
    "diagnosis.exponent": "Un numero è stampato in notazione scientifica.",
    "diagnosis.sign": (
        "Un valore ha il segno sbagliato. Controlla l'ordine di una sottrazione e come tratti i "
        "numeri negativi."
    ),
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
    "diagnosis.integer_division": (
        "I valori perdono la parte frazionaria. Cerca una divisione intera."
    ),
    "diagnosis.wrong_values": (
        "Controlla come vengono calcolati questi valori, a partire dal primo: {labels}. Risolvi a "
        "mano un piccolo caso fallito."
    ),
    "diagnosis.large_inputs": (
        "Il programma fallisce solo sugli input più grandi. Controlla le dimensioni fisse e i "
        "limiti dei tipi numerici."
    ),
    "diagnosis.too_slow": (
        "Il programma supera il tempo solo sugli input più grandi. Serve un metodo più veloce."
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
    "diagnosis.off_by_one": (
        "Un risultato è sbagliato di uno. Controlla dove iniziano e finiscono cicli e contatori."
    ),
    "diagnosis.offset": (
        "Un valore è sempre sbagliato della stessa quantità. Controlla il valore iniziale e le "
        "costanti della formula."
    ),
    "diagnosis.times_too_large": (
        "Un valore è {factor} volte più grande del dovuto. Cerca una divisione mancante o una "
        "moltiplicazione di troppo."
    ),
    "diagnosis.times_too_small": (
        "Un valore è {factor} volte più piccolo del dovuto. Cerca una moltiplicazione mancante o "
        "una divisione di troppo."
    ),
    "diagnosis.complement": (
        "Un valore è il complemento di quello giusto: insieme fanno l'intero. Controlla quale "
        "parte conti."
    ),
    "diagnosis.inverse": "Una divisione è capovolta. Scambia numeratore e denominatore.",
    "diagnosis.wrong_divisor": (
        "Un totale non è diviso per il giusto numero di valori. Controlla il divisore."
    ),
    "diagnosis.one_term": (
        "Un risultato è sbagliato esattamente di uno dei valori dell'input: manca o avanza un "
        "termine. Controlla dove inizia e finisce il ciclo."
    ),
    "diagnosis.wrong_for_zero": (
        "Viene stampato un altro numero quando la risposta è 0. Controlla i casi speciali, come il "
        "denominatore zero, e i valori iniziali."
    ),
    "diagnosis.copied_value": (
        "Il valore che spetta a “{label}” viene stampato anche in un altro punto. Controlla la "
        "formula e la variabile usate lì."
    ),
    "diagnosis.joined_as_text": (
        "I numeri vengono uniti come testo invece di essere sommati. Convertili in numeri dopo la "
        "lettura."
    ),
    "diagnosis.same_answer": (
        "Una risposta resta la stessa con qualsiasi input. Cerca una variabile mai aggiornata o un "
        "confronto che dà sempre lo stesso risultato."
    ),
    "diagnosis.opposite_answer": (
        "Il programma dà sempre la risposta opposta. Controlla se la condizione è invertita."
    ),
    "diagnosis.answer_never_given": (
        "Una delle risposte possibili non viene mai data. Controlla che abbia un ramo e che quel "
        "ramo sia raggiungibile."
    ),
    "diagnosis.reversed": "Gli elementi sono giusti, ma in ordine inverso.",
    "diagnosis.sorted_as_text": (
        "I numeri sono ordinati come testo, quindi 10 viene prima di 9. Confrontali come numeri."
    ),
    "diagnosis.wrong_order": (
        "Gli elementi sono giusti, ma l'ordine no. Controlla come li confronti e li ordini."
    ),
    "diagnosis.repeats_dropped": (
        "Gli elementi ripetuti sono stampati una sola volta. Tienili tutti: un insieme (set), per "
        "esempio, scarta le ripetizioni."
    ),
    "diagnosis.end_missing": (
        "Manca il primo o l'ultimo elemento di una lista. Controlla dove iniziano e finiscono la "
        "lista e il suo ciclo."
    ),
    "diagnosis.end_extra": (
        "Una lista ha un elemento di troppo all'inizio o alla fine. Controlla dove iniziano e "
        "finiscono la lista e il suo ciclo."
    ),
    "diagnosis.too_small": (
        "Quando questo valore è sbagliato, è sempre troppo piccolo. Risolvi a mano un piccolo caso "
        "fallito e confronta ogni passaggio."
    ),
    "diagnosis.too_large": (
        "Quando questo valore è sbagliato, è sempre troppo grande. Risolvi a mano un piccolo caso "
        "fallito e confronta ogni passaggio."
    ),
    "diagnosis.only_negative": (
        "Il programma fallisce quando l'input contiene un numero negativo. Controlla i valori "
        "iniziali e ciò che supponi sui segni."
    ),
    "diagnosis.only_zero": (
        "Il programma fallisce quando l'input contiene uno zero. Controlla che cosa ne fa il "
        "programma."
    ),
    "diagnosis.only_fraction": (
        "Il programma fallisce quando l'input contiene un numero con decimali. Controlla che non "
        "sia letto o memorizzato come intero."
    ),
    "diagnosis.only_capitals": (
        "Il programma fallisce quando l'input contiene lettere maiuscole. Controlla che cosa dice "
        "il testo su maiuscole e minuscole."
    ),
    "diagnosis.only_lower_case": (
        "Il programma fallisce quando l'input contiene lettere minuscole. Controlla che cosa dice "
        "il testo su maiuscole e minuscole."
    ),
    "diagnosis.only_accents": (
        "Il programma fallisce quando l'input contiene lettere accentate o altri caratteri non "
        "ASCII. Controlla come il programma li legge e li conta."
    ),
    "diagnosis.only_symbols": (
        "Il programma fallisce quando l'input contiene punteggiatura o simboli. Controlla che cosa "
        "ne fa il programma."
    ),
    "diagnosis.only_spaces": (
        "Il programma fallisce quando l'input contiene più parole o valori su una riga. Controlla "
        "che il programma legga tutta la riga e che cosa fa con gli spazi."
    ),
    "diagnosis.only_extra_spaces": (
        "Il programma fallisce quando l'input contiene spazi in più o tabulazioni. Controlla come "
        "il programma divide una riga."
    ),
    "diagnosis.only_repeats": (
        "Il programma fallisce quando l'input contiene valori uguali. Controlla che cosa succede a "
        "parità, per esempio con < e <=."
    ),
    "diagnosis.only_one_value": (
        "Il programma fallisce quando l'input contiene un solo valore. Controlla che il programma "
        "non ne richieda un secondo."
    ),
    "diagnosis.only_odd_count": (
        "Il programma fallisce quando l'input contiene un numero dispari di valori. Controlla come "
        "il programma tratta quello centrale o l'ultimo."
    ),
    "diagnosis.only_even_count": (
        "Il programma fallisce quando l'input contiene un numero pari di valori. Controlla la "
        "parte del programma che gestisce un numero pari."
    ),
    "diagnosis.only_constant": (
        "Il programma fallisce quando l'input contiene un valore esattamente su un limite usato "
        "dal programma in un confronto. Controlla se il limite è incluso: > o >=, < o <=."
    ),
    "diagnosis.only_unusual_value": (
        "Il programma fallisce quando l'input contiene un valore diverso da quelli abituali "
        "({usual}). Controlla che cosa dice di farne il testo."
    ),
}
