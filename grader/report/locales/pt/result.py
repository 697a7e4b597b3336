"""The report of a result, in Portuguese."""

MESSAGES = {
    "verdict.passed": "passou",
    "verdict.wrong_output": "saída incorreta",
    "verdict.crashed": "erro de execução",
    "verdict.timeout": "tempo esgotado",
    "verdict.memory_limit": "memória esgotada",
    "verdict.output_limit": "saída grande demais",
    "status.missing": "Nenhum arquivo foi encontrado para este exercício.",
    "status.empty": "O arquivo não contém uma resposta a este exercício.",
    "status.compile_error": "O programa não compila.",
    "status.ambiguous": (
        "Não está claro qual arquivo responde a este exercício; nenhum foi corrigido."
    ),
    "status.unread": (
        "Nenhum arquivo enviado é um programa que se possa ler, e por isso não há nota. "
        "Envie o código-fonte, em um arquivo com uma destas extensões: {endings}"
    ),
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
    "comparison.none": "O caso não tem saída esperada, então nenhuma saída passa.",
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
    "example.difference": "Esperado “{expected}”, impresso “{printed}”.",
    "example.line": "O texto em questão: “{line}”.",
    "example.subject": "O nome em questão: “{subject}”.",
    "place.line": "Linha {number}:",
    "place.file": "Linha {number} de {file}:",
    "failing_input": "Uma entrada pequena em que o seu programa falha (não vale nota)",
    "save_input": "Salvar a entrada inteira",
    "more_of_report": (
        "--all mostra todos os casos que falharam, e --save-input ARQUIVO salva inteira a entrada"
        " mostrada aqui."
    ),
    "example.index": "O índice era {index}.",
    "example.used": "Ela é lida na linha {used}.",
    "comparison.spacing": "Qualquer espaçamento dentro de uma linha é aceito.",
    "place.lines": "Linhas {numbers}:",
}
