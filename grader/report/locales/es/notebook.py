"""What a notebook says, in Spanish."""

MESSAGES = {
    "notebook.cases_from": "Casos de {source}: {count}.",
    "notebook.cases_given": "Casos dados directamente: {count}.",
    "notebook.downloaded": "Casos descargados de {source}: {count}.",
    "notebook.no_cases": (
        "No se encontró {path}. Colócalo ahí o define {variable} con la dirección de los casos "
        "del curso."
    ),
    "notebook.download_failed": (
        "No se pudieron descargar los casos. Revisa el nombre del ejercicio y tu conexión. "
        "({reason})"
    ),
    "notebook.no_file": (
        "No se encontró {file}. Ejecuta antes la celda que lo escribe (%%writefile)."
    ),
    "notebook.too_short": (
        "Aviso: {file} tiene menos de {count} líneas, así que no se ejecutó. Escribe en él tu "
        "solución."
    ),
}
