"""What is wrong with a program, in Portuguese."""

MESSAGES = {
    "diagnosis.mistake": "A saída é a de um erro conhecido ({name}). {hint}",
    "diagnosis.prompt": (
        "O programa imprime uma mensagem (prompt) antes de ler, e ela conta como saída. Leia sem "
        'imprimir mensagem: em Python, input() e não input("…").'
    ),
    "diagnosis.no_output": (
        "O programa não imprime nada. Verifique se ele imprime a resposta e se a função principal"
        " é chamada."
    ),
    "diagnosis.extra_lines": "O programa imprime linhas a mais. Imprima só o que o enunciado pede.",
    "diagnosis.missing_lines": (
        "Faltam linhas na saída. Confira se todos os caminhos do programa as imprimem."
    ),
    "diagnosis.blank_lines": (
        "Falta ou sobra uma linha em branco. As que ficam dentro da saída contam."
    ),
    "diagnosis.line_breaks": (
        "O texto está certo, mas as quebras de linha estão nos lugares errados."
    ),
    "diagnosis.line_order": "Há linhas trocadas: elas são impressas na ordem errada.",
    "diagnosis.misspelt_label": "Um rótulo está escrito errado. Copie-o do enunciado.",
    "diagnosis.extra_text": "Uma linha tem texto que o enunciado não pede.",
    "diagnosis.missing_text": "Falta a uma linha parte do rótulo ou do texto.",
    "diagnosis.letter_case": "Maiúsculas e minúsculas estão diferentes, e isso conta.",
    "diagnosis.accents": "Os acentos estão diferentes. Escreva-os exatamente como no enunciado.",
    "diagnosis.encoding": "As letras acentuadas não saem em UTF-8. Salve o código-fonte em UTF-8.",
    "diagnosis.spacing": "O espaçamento está diferente: falta ou sobra um espaço.",
    "diagnosis.punctuation": "A pontuação ou um símbolo está diferente.",
    "diagnosis.decimal_comma": (
        "Há troca entre vírgula e ponto decimal. Use o que aparece no enunciado."
    ),
    "diagnosis.decimals": (
        "O número de casas decimais está errado. Formate cada valor com exatamente as casas "
        "pedidas."
    ),
    "diagnosis.rounding": (
        "Só o último dígito difere. Confira o arredondamento: siga a regra do enunciado e "
        "arredonde só ao imprimir."
    ),
    "diagnosis.exponent": "Um número é impresso em notação científica.",
    "diagnosis.sign": (
        "Um valor está com o sinal errado. Confira a ordem de uma subtração e o tratamento dos "
        "números negativos."
    ),
    "diagnosis.percentage": (
        "Os valores erram por um fator de 100: há troca entre fração e porcentagem."
    ),
    "diagnosis.swapped_values": (
        "Há valores trocados: os números certos estão um no lugar do outro."
    ),
    "diagnosis.value_count": "Uma linha tem valores a mais ou a menos.",
    "diagnosis.number_for_word": (
        "Um caso especial não é tratado: sai um número onde o enunciado pede uma palavra."
    ),
    "diagnosis.word_for_number": (
        "Sai uma palavra onde se espera um número. Confira a condição do seu caso especial."
    ),
    "diagnosis.division_by_zero": "Há uma divisão por zero. Teste o denominador antes de dividir.",
    "diagnosis.input_exhausted": (
        "O programa lê mais entrada do que existe. Confira quantas linhas ele lê e quantos "
        "valores há em cada uma."
    ),
    "diagnosis.two_values_as_one": (
        "O programa lê dois ou mais valores como um só. Eles estão na mesma linha: separe-os "
        "antes, como em input().split()."
    ),
    "diagnosis.decimal_as_integer": "O programa lê como inteiro um número com parte fracionária.",
    "diagnosis.values_on_line": (
        "O programa espera outra quantidade de valores em uma linha da entrada. Confira o formato"
        " da entrada e o separador."
    ),
    "diagnosis.recursion": "A recursão é profunda demais. Confira o caso base ou use um laço.",
    "diagnosis.bad_index": (
        "Um índice está fora da lista ou do vetor. Confira os limites dos laços e de onde vem cada "
        "índice."
    ),
    "diagnosis.bad_memory_access": (
        "O programa acessa memória que não é dele. Confira tamanhos de vetores, índices, "
        "ponteiros e a profundidade da recursão."
    ),
    "diagnosis.missing_key": (
        "O programa busca uma chave que não está no dicionário. Pense em todos os valores que a "
        "entrada pode ter."
    ),
    "diagnosis.unknown_name": (
        "Um nome é usado antes de ter valor. Confira como foi escrito e se todo caminho o define."
    ),
    "diagnosis.missing_module": "O programa importa um módulo que não está disponível aqui.",
    "diagnosis.text_as_number": (
        "Um texto é usado como número. Converta-o antes, com int() ou float()."
    ),
    "diagnosis.integer_division": (
        "Os valores perdem a parte fracionária. Procure uma divisão inteira."
    ),
    "diagnosis.wrong_values": (
        "Confira como estes valores são calculados, começando pelo primeiro: {labels}. Resolva à "
        "mão um caso pequeno que falhou."
    ),
    "diagnosis.large_inputs": (
        "O programa só falha nas maiores entradas. Confira tamanhos fixos e o alcance dos tipos "
        "numéricos."
    ),
    "diagnosis.too_slow": (
        "O programa só estoura o tempo nas maiores entradas. É preciso um método mais rápido."
    ),
    "diagnosis.never_ends": (
        "O programa não termina. Procure um laço infinito e confira se ele para de ler quando a "
        "entrada acaba."
    ),
    "diagnosis.not_a_number": (
        "O programa tenta ler como número algo que não é um número desse tipo. Confira a ordem e "
        "os tipos do que ele lê."
    ),
    "diagnosis.text_and_number": (
        "Um número é unido a um texto sem ser convertido. Use str() ou uma f-string."
    ),
    "diagnosis.no_value": (
        "Há um valor vazio (None, null, undefined ou NA) no lugar de um resultado. Confira se cada "
        "função retorna seu resultado e se cada leitura dá certo."
    ),
    "diagnosis.empty_collection": (
        "O programa pega um valor, como o maior, de uma lista vazia. Trate antes a lista vazia."
    ),
    "diagnosis.math_domain": (
        "Uma função recebe um número que ela não aceita, como na raiz quadrada de um negativo. "
        "Teste o número antes."
    ),
    "diagnosis.wrong_arguments": (
        "Uma função é chamada com argumentos a mais ou a menos. Compare a chamada com a definição."
    ),
    "diagnosis.unknown_method": (
        "O programa chama ou usa algo que o valor não tem. Confira a grafia do nome e o tipo do "
        "valor."
    ),
    "diagnosis.overflow": (
        "Um número fica grande demais para o seu tipo (overflow). Use um tipo maior, também nas "
        "contas intermediárias."
    ),
    "diagnosis.off_by_one": (
        "Um resultado erra por um. Confira onde os laços e contadores começam e terminam."
    ),
    "diagnosis.offset": (
        "Um valor erra sempre pela mesma quantidade. Confira o valor inicial e as constantes da "
        "fórmula."
    ),
    "diagnosis.times_too_large": (
        "Um valor está {factor} vezes maior do que deveria. Procure uma divisão que falta ou uma "
        "multiplicação a mais."
    ),
    "diagnosis.times_too_small": (
        "Um valor está {factor} vezes menor do que deveria. Procure uma multiplicação que falta ou "
        "uma divisão a mais."
    ),
    "diagnosis.complement": (
        "Um valor é o complemento do correto: juntos, eles dão o total. Confira qual parte você "
        "conta."
    ),
    "diagnosis.inverse": "Uma divisão está invertida. Troque o numerador e o denominador.",
    "diagnosis.wrong_divisor": (
        "Um total não é dividido pela quantidade certa de valores. Confira o divisor."
    ),
    "diagnosis.one_term": (
        "Um resultado erra por exatamente um dos valores da entrada: falta ou sobra um termo. "
        "Confira onde o laço começa e termina."
    ),
    "diagnosis.wrong_for_zero": (
        "Outro número é impresso quando a resposta é 0. Confira os casos especiais, como o "
        "denominador zero, e os valores iniciais."
    ),
    "diagnosis.copied_value": (
        "O valor que pertence a “{label}” também é impresso em outro lugar. Confira a fórmula e a "
        "variável usadas ali."
    ),
    "diagnosis.joined_as_text": (
        "Os números são unidos como texto em vez de somados. Converta-os em números depois de ler."
    ),
    "diagnosis.same_answer": (
        "Uma resposta é sempre a mesma, qualquer que seja a entrada. Procure uma variável que "
        "nunca é atualizada ou uma comparação que dá sempre o mesmo resultado."
    ),
    "diagnosis.opposite_answer": (
        "O programa dá sempre a resposta oposta. Confira se a condição está invertida."
    ),
    "diagnosis.answer_never_given": (
        "Uma das respostas possíveis nunca é dada. Confira se há um ramo para ela e se ele pode "
        "ser alcançado."
    ),
    "diagnosis.reversed": "Os itens estão certos, mas em ordem inversa.",
    "diagnosis.sorted_as_text": (
        "Os números são ordenados como texto, o que põe 10 antes de 9. Compare-os como números."
    ),
    "diagnosis.wrong_order": (
        "Os itens estão certos, mas a ordem não. Confira como você os compara e ordena."
    ),
    "diagnosis.repeats_dropped": (
        "Itens repetidos são impressos só uma vez. Guarde todos: um conjunto (set), por exemplo, "
        "descarta repetições."
    ),
    "diagnosis.end_missing": (
        "Falta o primeiro ou o último item de uma lista. Confira onde a lista e o seu laço começam "
        "e terminam."
    ),
    "diagnosis.end_extra": (
        "Uma lista tem um item a mais no início ou no fim. Confira onde a lista e o seu laço "
        "começam e terminam."
    ),
    "diagnosis.too_small": (
        "Sempre que este valor está errado, ele é pequeno demais. Resolva à mão um caso pequeno "
        "que falhou e compare cada passo."
    ),
    "diagnosis.too_large": (
        "Sempre que este valor está errado, ele é grande demais. Resolva à mão um caso pequeno que "
        "falhou e compare cada passo."
    ),
    "diagnosis.only_negative": (
        "O programa falha quando a entrada tem um número negativo. Confira os valores iniciais e o "
        "que você supõe sobre os sinais."
    ),
    "diagnosis.only_zero": (
        "O programa falha quando a entrada tem um zero. Confira o que o programa faz com ele."
    ),
    "diagnosis.only_fraction": (
        "O programa falha quando a entrada tem um número com casas decimais. Confira se ele não é "
        "lido ou guardado como inteiro."
    ),
    "diagnosis.only_capitals": (
        "O programa falha quando a entrada tem letras maiúsculas. Confira o que o enunciado diz "
        "sobre maiúsculas e minúsculas."
    ),
    "diagnosis.only_lower_case": (
        "O programa falha quando a entrada tem letras minúsculas. Confira o que o enunciado diz "
        "sobre maiúsculas e minúsculas."
    ),
    "diagnosis.only_accents": (
        "O programa falha quando a entrada tem letras acentuadas ou outros caracteres fora do "
        "ASCII. Confira como o programa os lê e conta."
    ),
    "diagnosis.only_symbols": (
        "O programa falha quando a entrada tem pontuação ou símbolos. Confira o que o programa faz "
        "com eles."
    ),
    "diagnosis.only_spaces": (
        "O programa falha quando a entrada tem várias palavras ou valores em uma linha. Confira se "
        "o programa lê a linha inteira e o que faz com os espaços."
    ),
    "diagnosis.only_extra_spaces": (
        "O programa falha quando a entrada tem espaços a mais ou tabulações. Confira como o "
        "programa divide uma linha."
    ),
    "diagnosis.only_repeats": (
        "O programa falha quando a entrada tem valores iguais. Confira o que acontece em um "
        "empate, por exemplo com < e <=."
    ),
    "diagnosis.only_one_value": (
        "O programa falha quando a entrada tem um único valor. Confira se o programa não depende "
        "de um segundo."
    ),
    "diagnosis.only_odd_count": (
        "O programa falha quando a entrada tem uma quantidade ímpar de valores. Confira como o "
        "programa trata o do meio ou o último."
    ),
    "diagnosis.only_even_count": (
        "O programa falha quando a entrada tem uma quantidade par de valores. Confira a parte do "
        "programa que trata uma quantidade par."
    ),
    "diagnosis.only_constant": (
        "O programa falha quando a entrada tem um valor exatamente em um limite com que o programa "
        "compara. Confira se o limite está incluído: > ou >=, < ou <=."
    ),
    "diagnosis.only_unusual_value": (
        "O programa falha quando a entrada tem um valor diferente dos habituais ({usual}). Confira "
        "o que o enunciado manda fazer com ele."
    ),
}
