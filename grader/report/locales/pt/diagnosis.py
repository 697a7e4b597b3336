"""What is wrong with a program, in Portuguese."""

MESSAGES = {
    "diagnosis.mistake": "A saída é a de um erro conhecido ({name}). {hint}",
    "diagnosis.prompt": (
        "O programa imprime uma mensagem (prompt) antes de ler, e ela conta como saída. Leia sem "
        'imprimir mensagem: em Python, input() e não input("…").'
    ),
    "diagnosis.no_output": (
        "O programa não imprime nada. Verifique se ele sempre chega a uma linha que imprime a "
        "resposta e se a função que tem essa linha é chamada."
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
        "Só o último dígito difere. Arredonde só ao imprimir, pela regra do enunciado. O ponto "
        "flutuante também pode guardar uma metade exata, como 1.005, um pouco abaixo."
    ),
    "diagnosis.exponent": "Um número é impresso em notação científica.",
    "diagnosis.percentage": (
        "Os valores erram por um fator de 100: há troca entre fração e porcentagem."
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
    "diagnosis.too_slow": (
        "O programa estoura o tempo em algumas entradas. É preciso um método mais rápido, ou um "
        "dos laços nem sempre termina."
    ),
    "diagnosis.prints_no_return": (
        "A função imprime o resultado e não devolve nada. Use return no lugar de print."
    ),
    "diagnosis.no_return": (
        "A chamada devolve None, mas se espera um valor. Veja a qual return esta entrada chega, ou"
        " se a função termina sem nenhum."
    ),
    "diagnosis.not_raised": ("Aqui a chamada deve lançar {name}, e não lança nada."),
    "diagnosis.argument_changed": (
        "A função altera o argumento {name}, que deve ficar como estava. Trabalhe em uma cópia."
    ),
    "diagnosis.argument_unchanged": (
        "A função deve alterar o próprio {name}, e o deixa como estava. Atribuir ao parâmetro "
        "não muda o valor de quem chamou."
    ),
    "diagnosis.keeps_state": (
        "O mesmo código acerta na primeira vez e erra na segunda. Algo fica guardado, como uma "
        "variável global, um argumento padrão ou um atributo de classe."
    ),
    "diagnosis.other_language": "Este exercício deve ser respondido em {languages}.",
    "diagnosis.not_defined": (
        "O arquivo não define {name}. Confira como o enunciado escreve o nome."
    ),
    "diagnosis.forbidden_code": "O exercício não permite {code}.",
    "diagnosis.forbidden_loops": "O exercício não permite laços, nem compreensões.",
    "diagnosis.forbidden_conditionals": "O exercício não permite condicionais.",
    "diagnosis.forbidden_recursion": "O exercício não permite recursão.",
    "diagnosis.required_code": "O exercício exige {code}, e o programa não o usa.",
    "diagnosis.required_loops": "O exercício exige um laço, e o programa não tem nenhum.",
    "diagnosis.required_conditionals": (
        "O exercício exige um condicional, e o programa não tem nenhum."
    ),
    "diagnosis.required_recursion": (
        "O exercício exige recursão, e nenhuma função chama a si mesma."
    ),
    "diagnosis.shorter_limit": (
        "Depois que duas entradas pequenas esgotaram o tempo, as outras pequenas tiveram um "
        "limite menor: pelo menos dez vezes o que o programa gastou em um caso que terminou."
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
    "diagnosis.final_newline": (
        "A saída deve terminar com uma quebra de linha, e a última está faltando."
    ),
    "diagnosis.negative_zero": "Um zero é impresso com o sinal errado.",
    "diagnosis.several_readers": (
        "O programa abre a entrada mais de uma vez, e o primeiro leitor consome o que o seguinte "
        "precisa. Crie um único Scanner (ou um único BufferedReader) e use-o em todas as "
        "leituras."
    ),
    "diagnosis.crash": "O programa para aqui com um erro. A saída de erro diz qual.",
    "diagnosis.out_of_memory": (
        "O programa esgota a memória. Guarde só os valores de que ainda precisa e confira o "
        "tamanho dos vetores e as listas que crescem dentro de um laço."
    ),
    "diagnosis.too_much_output": (
        "O programa imprime muito mais que a resposta e foi interrompido. Confira o que ele "
        "imprime dentro dos laços e quantas vezes eles se repetem."
    ),
    "diagnosis.line_to_mend": (
        "Procure aqui por {change}. Uma pequena mudança desse tipo acertou o programa em todas as"
        " entradas testadas."
    ),
    "diagnosis.lines_to_mend": (
        "Procure aqui por {change}. Com pequenas mudanças aqui e em outro ponto, o programa "
        "acertou todas as entradas testadas."
    ),
    "diagnosis.line_that_helps": (
        "Acompanhe por aqui uma entrada que falha. Uma pequena mudança aqui melhorou a saída dela,"
        " mas nenhuma corrigiu o programa todo."
    ),
    "diagnosis.line_of_failures": (
        "As entradas que falham passam por aqui muito mais do que as que dão certo. Acompanhe uma "
        "delas por este trecho."
    ),
    "diagnosis.spoiled_tie": (
        "Uma metade exata é guardada um pouco abaixo em ponto flutuante, antes de ser arredondada"
        " aqui. Calcule-a com inteiros ou frações exatas."
    ),
    "diagnosis.unset_variable": "Uma variável declarada aqui é usada antes de ter valor.",
    "diagnosis.missing_address": (
        "{conversion} precisa do endereço de uma variável, e recebe o valor. Procure um & que "
        "falta."
    ),
    "diagnosis.wrong_conversion": (
        "{conversion} não tem valor correspondente, ou tem um de outro tipo."
    ),
    "diagnosis.compiler_warning": "O compilador avisa: “{warning}”.",
    "diagnosis.array_size": (
        "Um vetor recebe um tamanho que não é positivo. Confira se o tamanho é lido antes."
    ),
    "diagnosis.missing_return": "Esta função pode terminar sem retornar o resultado.",
    "diagnosis.line_of_slip": "A parte da saída que difere é impressa aqui.",
    "diagnosis.line_of_output": (
        "A saída começa a errar no que é impresso aqui. A causa pode estar antes."
    ),
}
