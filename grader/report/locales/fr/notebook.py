"""What a notebook says, in French."""

MESSAGES = {
    "notebook.cases_from": "Cas tirés de {source} : {count}.",
    "notebook.cases_given": "Cas fournis directement : {count}.",
    "notebook.downloaded": "Cas téléchargés depuis {source} : {count}.",
    "notebook.no_cases": (
        "{path} est introuvable. Placez-le à cet endroit, ou indiquez dans {variable} l'adresse "
        "des cas du cours."
    ),
    "notebook.download_failed": (
        "Impossible de télécharger les cas. Vérifiez le nom de l'exercice et votre connexion. "
        "({reason})"
    ),
    "notebook.no_file": (
        "{file} est introuvable. Exécutez d'abord la cellule qui l'écrit (%%writefile)."
    ),
    "notebook.too_short": (
        "Attention : {file} a moins de {count} lignes et n'a donc pas été exécuté. Écrivez-y "
        "votre solution."
    ),
}
