"""What a notebook says, in Portuguese."""

MESSAGES = {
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
}
