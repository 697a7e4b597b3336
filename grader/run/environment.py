"""The environment that programs run in, and the machine's files that they may read."""

import os
import site
import sys
from collections.abc import Iterable
from pathlib import Path

import grader
from grader.errors import GraderError

LIBRARY_FOLDERS = ("bin", "lib", "lib32", "lib64", "libexec", "include")
SETTINGS = """alternatives crypto-policies fonts ld.so.cache localtime matplotlibrc
    pki/tls/openssl.cnf ssl/openssl.cnf R""".split()
VERSIONED_SETTINGS = ("java", "python3")
SINGLE_THREADED = """OMP_NUM_THREADS OPENBLAS_NUM_THREADS MKL_NUM_THREADS OPENCV_FOR_THREADS_NUM
    LOKY_MAX_CPU_COUNT GOMAXPROCS""".split()
# Describe the machine rather than the user.
INHERITED = ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE", "LD_LIBRARY_PATH", "SYSTEMROOT")


def variables(hash_seed: int, tools: Iterable[str]) -> dict[str, str]:
    folders = [*map(os.path.dirname, tools), "/usr/local/bin", "/usr/bin", "/bin"]
    return {
        **{name: os.environ[name] for name in INHERITED if name in os.environ},
        **dict.fromkeys(SINGLE_THREADED, "1"),
        "PATH": os.pathsep.join(dict.fromkeys(folders)),
        "LANG": "C.UTF-8",
        **dict.fromkeys(("USER", "LOGNAME"), "student"),
        "TERM": "dumb",  # As in VPL, so that no runtime colours what it prints to a terminal.
        "MPLBACKEND": "Agg",
        "PYTHONHASHSEED": str(hash_seed),
        # Under `python3 -I`, as in the hook, the home folder is not to be trusted.
        **(
            {"PYTHONNOUSERSITE": "1"}
            if sys.flags.no_user_site
            else {"PYTHONUSERBASE": site.getuserbase()}
        ),
        "PYTHONUTF8": "1",
    }


def readable_paths(tools: Iterable[str]) -> list[str]:
    """The system's programs and libraries, and those of toolchains installed elsewhere."""
    paths = ["/usr/share", "/usr/local/share", *(f"/etc/{name}" for name in SETTINGS)]
    paths += [f"/etc/{name}" for name in os.listdir("/etc") if name.startswith(VERSIONED_SETTINGS)]
    for prefix in ("", "/usr", "/usr/local"):
        paths += [f"{prefix}/{folder}" for folder in LIBRARY_FOLDERS]
    sysroot = f"{os.uname().machine}-conda-linux-gnu"
    for prefix in {os.path.dirname(os.path.dirname(os.path.realpath(tool))) for tool in tools}:
        paths += [f"{prefix}/{part}" for part in (*LIBRARY_FOLDERS, "conf", "release", sysroot)]
    return [*paths, *tools]


def private_paths() -> list[str]:
    """Unreadable even inside a readable folder. The package holds the sample course's answers."""
    return [os.getcwd(), os.path.expanduser("~"), temporary_folder(), *grader.__path__]


def temporary_folder() -> str:
    return os.path.abspath(os.environ.get("TMPDIR") or "/tmp")


def library_folders(python: str) -> list[str]:
    """Where an interpreter's libraries are installed, found without starting it."""
    prefixes = (Path(python).parent.parent, Path(site.getuserbase()), Path("/usr/local"))
    return [
        str(found)
        for prefix in prefixes
        for found in sorted(prefix.glob("lib/python3*/*-packages"))
    ]


def find_python(name: str | None) -> str:
    """The interpreter itself, where `name` may be a version manager's wrapper."""
    if name is None:
        return sys.executable
    import subprocess

    question = "import sys; assert sys.version_info >= (3, 10); print(sys.executable)"
    try:
        answer = subprocess.run([name, "-I", "-c", question], capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        answer = None
    if answer is None or not os.path.isfile(path := os.fsdecode(answer.stdout.strip())):
        raise GraderError(f"{name} is not Python 3.10 or later. Give --python such an interpreter.")
    return path
