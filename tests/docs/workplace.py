"""The folders in which a reader types the manual's commands, with the files that they name.

They hold small classes and few exercises, so that each command is quick.
"""

import shutil
import subprocess
import sys
import sysconfig
import venv

from uv import find_uv_bin

from grader.course.folder import Course
from grader.course.handout import write_handout
from grader.course.sample import init_course
from tests.classroom.samples import assignment, write_tree, zipped
from tests.docs.manual import ROOT
from tests.exchange.backups import activity, backup

STUDENTS = ("s01", "s03")  # Python programs, right and wrong.
WORKSHEET = """\
Identifier,Full name,Email address,Grade,Maximum Grade,Last modified (grade)
Participant 7,Student One,one@example.org,,10.00,-
"""
OLD_ACTIVITY = {
    "vpl_evaluate.cases": "case=a\ninput=4\noutput=8\n",
    "solution.py": "print(2 * int(input()))\n",
}
ONE_TEST = """\
import grader


def test_the_grader_is_installed():
    assert grader.matches("3", "Sum: 3")
"""
OFFLINE = {
    "UV_OFFLINE": "1",  # Packages come from uv's cache, which `make test` has filled.
    "UV_LINK_MODE": "symlink",
    "UV_COMPILE_BYTECODE": "0",
    "UV_NO_GROUP": "benchmarks",  # Only these are not in the cache.
    "ONLY": "hook",  # The shortest benchmark.
    "PIP_NO_INDEX": "1",
    "PIP_NO_BUILD_ISOLATION": "0",  # To pip, this value turns isolation off.
}


def make_course(folder):
    """The sample course, with what an instructor downloads."""
    init_course(folder)
    _keep_two_students(folder)
    shutil.copytree(ROOT / "docs/examples", folder / "docs/examples")
    program = (ROOT / "submissions/s01/EP07_03.py").read_bytes()
    from_vpl = zipped({"One Student 31 one/2026-03-01-14-05-09/EP07_03.py": program})
    files = {
        "Lab 7.zip": from_vpl,
        "class.zip": from_vpl,
        "CS1-Lab 7-812.zip": zipped({assignment("Student One", 7): program}),
        "course.mbz": backup(activity(1, "Double", OLD_ACTIVITY)),
        "worksheet.csv": WORKSHEET,
        "old/binary_metrics.cases": (ROOT / "casos/binary_metrics.cases").read_bytes(),
    }
    write_tree(folder, files)


def make_handout(folder):
    """What a student is given, with what they write."""
    write_handout(Course(ROOT), folder)
    files = {
        "EP07_03.py": (ROOT / "submissions/s01/EP07_03.py").read_bytes(),
        "answer.py": "print(sum(map(int, input().split())))\n",
        "sum.cases": "case=small\ninput=1 2\noutput=3\n",
    }
    write_tree(folder, files)


def make_checkout(folder):
    """The project with one exercise and one test, since all its tests would include this one."""
    for part in ("grader", "benchmarks", "submissions", ".mypy_cache"):
        if (ROOT / part).exists():
            shutil.copytree(ROOT / part, folder / part)
    _keep_two_students(folder)
    names = ["Makefile", "pyproject.toml", "uv.lock", "README.md", "LICENSE"]
    paths = [ROOT / name for name in names]
    for part in ("reference", "generators", "casos"):
        paths += ROOT.glob(f"{part}/binary_metrics.*")
    write_tree(folder, {path.relative_to(ROOT): path.read_bytes() for path in paths})
    write_tree(folder, {"tests/test_installed.py": ONE_TEST})
    (folder / ".tools/bin").mkdir(parents=True)
    (folder / ".tools/bin/uv").symlink_to(find_uv_bin())


def make_environment(folder):
    """For `pip install .`: it has the grader's dependencies and build tool, but no grader."""
    venv.create(folder, with_pip=True, symlinks=True)
    install = [find_uv_bin(), "pip", "install", "--offline", "--quiet", "hatchling"]
    subprocess.run([*install, "--python", folder], check=True)
    libraries = folder / f"lib/python3.{sys.version_info.minor}/site-packages"
    (libraries / "dependencies.pth").write_text(sysconfig.get_path("purelib"))


def _keep_two_students(course):
    for student in (course / "submissions").iterdir():
        if student.name not in STUDENTS:
            shutil.rmtree(student)
