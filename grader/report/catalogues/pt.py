"""Messages in Portuguese."""

MESSAGES = {
    "verdict.passed": "passou",
    "verdict.wrong_output": "saída incorreta",
    "verdict.crashed": "erro de execução",
    "verdict.timeout": "tempo esgotado",
    "verdict.memory_limit": "memória esgotada",
    "verdict.output_limit": "saída grande demais",
    "status.missing": "Nenhum arquivo foi encontrado para este exercício.",
    "status.empty": "O arquivo não contém código.",
    "status.compile_error": "O programa não compila.",
    "status.ambiguous": "Vários arquivos podem ser deste exercício, por isso nenhum foi corrigido.",
    "status.error": "A correção falhou, sem culpa do programa. Não há nota; avise o professor.",
    "case": "Caso {number}",
    "cases": "Casos",
    "hidden": "oculto",
    "input": "Entrada",
    "arguments": "Argumentos",
    "expected": "Esperado",
    "printed": "Impresso",
    "stderr": "Saída de erro",
    "nothing": "(nada)",
    "no_line": "(sem linha)",
    "blank_line": "(linha em branco)",
    "more_lines": "… linhas omitidas: {count}",
    "exit_code": "O programa terminou com o código de saída {code}.",
    "expected_exit_code": "O código de saída esperado é {code}.",
    "signal": "O programa foi encerrado pelo sinal {number}.",
    "comparison.ending": "Só o final da saída é comparado.",
    "comparison.tolerance": "Os números podem diferir em {tolerance}.",
    "comparison.checker": "A saída esperada é uma entre várias respostas corretas.",
    "comparison.words": "Só as últimas palavras e números da saída são comparados.",
    "comparison.numbers": "Só os números da saída são comparados.",
    "comparison.pattern": "A saída deve corresponder a esta expressão regular.",
    "what_is_wrong": "O que está errado",
    "in_all_cases": "(todos os casos)",
    "in_case": "(caso {numbers})",
    "in_cases": "(casos {numbers})",
    "total": "Casos corretos: {passed}/{count}.",
    "grade": "Nota: {grade}/{maximum}",
    "withheld": (
        "Este total vale só para os casos visíveis. Restam casos ocultos ({count}), que contam "
        "para a nota final."
    ),
    "watching": "Observando {file}. Salve-o para testar de novo; Ctrl-C encerra.",
    "notebook.cases_from": "Casos de {source}: {count}.",
    "notebook.cases_given": "Casos fornecidos diretamente: {count}.",
    "notebook.downloaded": "Casos baixados de {source}: {count}.",
    "notebook.no_cases": (
        "{path} não foi encontrado. Coloque-o ali ou defina {variable} com o endereço dos casos "
        "do curso."
    ),
    "notebook.download_failed": (
        "Não foi possível baixar os casos. Confira o nome do exercício e a sua conexão. ({reason})"
    ),
    "notebook.no_file": (
        "{file} não foi encontrado. Execute antes a célula que o grava (%%writefile)."
    ),
    "notebook.too_short": (
        "Aviso: {file} tem menos de {count} linhas, por isso não foi executado. Escreva nele a "
        "sua solução."
    ),
    "example.difference": "Esperado “{expected}”, impresso “{printed}”.",
    "example.line": "Por exemplo: “{line}”.",
    "diagnosis.mistake": "A saída é a de um erro conhecido ({name}). {hint}",
    "diagnosis.prompt": (
        "O programa imprime uma mensagem (prompt) antes de ler, e ela conta como saída. Leia sem "
        'mensagem: input(), e não input("…").'
    ),
    "diagnosis.no_output": (
        "O programa não imprime nada. Verifique se ele imprime a resposta e se a função principal"
        " é chamada."
    ),
    "diagnosis.extra_lines": "O programa imprime linhas a mais. Imprima só o que o enunciado pede.",
    "diagnosis.missing_lines": "Faltam linhas na saída.",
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
    "diagnosis.sign": "Um valor está com o sinal errado.",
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
    "diagnosis.bad_index": "Um índice está fora da lista ou do vetor.",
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
    "diagnosis.wrong_values": "Confira como estes valores são calculados: {labels}.",
    "diagnosis.large_inputs": (
        "O programa só falha nas maiores entradas. Confira tamanhos fixos e o alcance dos tipos "
        "numéricos."
    ),
    "diagnosis.too_slow": (
        "O programa só estoura o tempo nas maiores entradas. É preciso um método mais rápido."
    ),
    "diagnosis.never_ends": "O programa nunca termina a tempo. Procure um laço infinito.",
}
