"""`grader doctor`: say what this machine can run and confine."""

import argparse

from grader.cli.options import add_python_option
from grader.run.doctor import examine


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_python_option(parser)


def run(options: argparse.Namespace) -> int:
    found = examine(python=options.python)
    means = found.confinement
    if means.is_sandbox:
        landlock = f"Landlock (using ABI {means.landlock_abi})" if means.landlock_abi else ""
        parts = filter(None, [landlock, "namespaces" if means.namespaces else "", "seccomp"])
        print(f"Sandbox: {', '.join(parts)}")
    else:
        print("Sandbox: none. It needs Linux with Landlock or user namespaces.")
        print("You can still generate suites and test your own programs.")
    print("\nA program tried to")
    for attempt, prevented in found.prevented.items():
        print(f"  {attempt:<26}{'prevented' if prevented else 'NOT PREVENTED'}")
    print("\nLanguages")
    for language, fault in found.languages.items():
        print(f"  {language.name:<26}{fault or 'works'}")
    return 0 if all(found.prevented.values()) else 1
