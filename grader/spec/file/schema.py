"""The JSON Schema of the exercise file, for editors. Running this module rewrites it."""

import json
from pathlib import Path

from grader.files import replace_file
from grader.spec.file.model import ExerciseFile

SCHEMA_FILE = Path(__file__).with_name("exercise.schema.json")


def schema_text() -> str:
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **ExerciseFile.model_json_schema(),
    }
    return json.dumps(schema | {"title": "Exercise file"}, indent=1, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    replace_file(SCHEMA_FILE, schema_text().encode())
