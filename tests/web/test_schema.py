import subprocess
import sys


def test_the_api_keeps_to_its_description(own_server, tmp_path):
    server = own_server("--rate", "1000")
    server.student().submit("print(8)")
    # Half of all tries get past "no such exercise". No schema can say that a file is a program
    # or a roster, so requests that fit it may still be refused.
    (tmp_path / "schemathesis.toml").write_text(
        '[dictionaries.exercises]\nvalues = ["double"]\n'
        '[parameters]\n"path.name" = {dictionary = "exercises", probability = 0.5}\n'
        "[checks.positive_data_acceptance]\n"
        'expected-statuses = ["2xx", "400", "404", "409", "422", "429"]\n'
    )
    command = [
        *(sys.executable, "-m", "schemathesis.cli", "run", f"{server.site}/openapi.json"),
        *("--header", f"Authorization: Bearer {server.instructor.key}"),
        *("--max-examples", "4", "--seed", "1", "--phases", "examples,fuzzing"),
    ]
    ended = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert ended.returncode == 0, ended.stdout + ended.stderr
    assert "Traceback" not in server.log.read_text()
