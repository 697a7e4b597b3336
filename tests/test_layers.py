"""Imports point down only, and the layers that run in VPL's jail need nothing installed."""

import ast
import sys
from pathlib import Path

import pytest

import grader

PACKAGE = Path(grader.__file__).parent
# From the bottom up. Those on one line do not import each other.
IN_THE_JAIL = [
    "errors files progress languages",
    "cases run",
    "submission",
    "judge",
    "report",
    "hook",
]
ABOVE = [
    "spec",
    "course",
    "author",
    "hints",
    "classroom exchange",
    "service",
    "web notebook pytest_plugin",
    "cli",
]
LEVELS = {name: level for level, line in enumerate([*IN_THE_JAIL, *ABOVE]) for name in line.split()}
LAYERS = sorted(
    path.stem for path in PACKAGE.iterdir() if path.stem[0] != "_" and path.stem != "py"
)


def imports_of(layer):
    for path in [*PACKAGE.glob(f"{layer}.py"), *PACKAGE.glob(f"{layer}/**/*.py")]:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield from (f"{node.module}.{alias.name}".split(".") for alias in node.names)


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_point_down(layer):
    used = {name[1] for name in imports_of(layer) if name[0] == "grader" and name[1:]} - {layer}
    assert {other for other in used if LEVELS[other] >= LEVELS[layer]} == set()


@pytest.mark.parametrize("layer", " ".join(IN_THE_JAIL).split())
def test_the_lower_layers_use_the_standard_library_alone(layer):
    assert {name[0] for name in imports_of(layer)} - sys.stdlib_module_names <= {"grader"}


def test_the_service_knows_no_http():
    used = {name[0] for name in imports_of("service")}
    assert not used & {"fastapi", "starlette", "uvicorn", "http"}


@pytest.mark.parametrize("name", grader.__all__)
def test_each_public_name_exists(name):
    assert getattr(grader, name).__name__ == name


def test_a_type_checker_sees_each_public_name_as_what_it_is():
    nodes = ast.walk(ast.parse(Path(grader.__file__).read_bytes()))
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom)]
    typed = {name.asname: node.module for node in imports for name in node.names if name.asname}
    assert typed == {name: getattr(grader, name).__module__ for name in grader.__all__}
