import pytest

SUITE = 'case=small\ninput=1\noutput="2"\ncase=large\ninput=50\noutput="100"\n'


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A student's working folder, with a suite that asks for twice the input."""
    (tmp_path / "casos").mkdir()
    (tmp_path / "casos/EP07_03.cases").write_text(SUITE)
    monkeypatch.chdir(tmp_path)
    for variable in ("PDI_VC_LOCALE", "VPL_LANG", "GRADER_CASES_URL"):
        monkeypatch.delenv(variable, raising=False)
    return tmp_path


@pytest.fixture
def write(folder):
    """Write a three-line program that prints an expression in `n`."""

    def write(expression, name="EP07_03.py"):
        (folder / name).write_text(f"n = int(input())\nanswer = {expression}\nprint(answer)\n")

    return write
