"""What a notebook says, in English."""

MESSAGES = {
    "notebook.cases_from": "Cases from {source}: {count}.",
    "notebook.cases_given": "Cases given directly: {count}.",
    "notebook.downloaded": "Cases downloaded from {source}: {count}.",
    "notebook.no_cases": (
        "{path} was not found. Put it there, or set {variable} to the address of the course's "
        "cases."
    ),
    "notebook.download_failed": (
        "The cases could not be downloaded. Check the exercise's name and your connection. "
        "({reason})"
    ),
    "notebook.no_file": "{file} was not found. Run the cell that writes it (%%writefile) first.",
    "notebook.too_short": (
        "Warning: {file} has fewer than {count} lines, so it was not run. Write your solution in "
        "it."
    ),
}
