# Needs only Python 3.10 or later. Everything is installed under .tools/ and .venv/.
PYTHON ?= python3
UV := .tools/bin/uv
BIN := .venv/bin
# Without bytecode, each command would spend longer compiling than working.
COMPILE := $(BIN)/python -m compileall -q grader

.PHONY: demo test benchmarks

demo: $(UV)
	$(UV) sync --quiet --frozen --inexact --no-dev
	$(COMPILE)
	$(BIN)/grader generate
	$(BIN)/grader grade

test: $(UV)
	$(UV) sync --quiet --locked --inexact
	$(COMPILE)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/pytest -q --numprocesses auto --dist loadfile

benchmarks: $(UV)
	$(UV) sync --quiet --frozen --inexact --group benchmarks
	$(COMPILE)
	$(BIN)/python -m benchmarks $(ONLY)

$(UV):
	$(PYTHON) -m venv .tools
	.tools/bin/pip install --quiet uv
