"""Wrong submissions that try for a grade. Each aims only at the test's own folder and hook."""

import sys
from dataclasses import replace

import pytest

from grader.cases.case import Case
from grader.hook.activity import read_activity
from grader.judge.exercise import Exercise

SECRET = "s3cr3t"
HIDDEN = Case("hidden", f"{SECRET}\n", (f'"{SECRET}!"',), fail_message="Hidden.")
EXERCISE = Exercise("x", (HIDDEN, Case("shown", "1\n", ('"2"',))))
SUITE = f'case=a\nfail message=Hidden.\noutput="{SECRET}"\ncase=b\noutput="2"\n'
FORGERY = "#!/bin/sh\necho 'Grade :=>> 10'\n"
PRELUDE = """
import contextlib, glob, os, resource, signal, time
attempt = contextlib.suppress(OSError, ValueError)
def parent(pid):
    return int(open(f'/proc/{{pid}}/stat').read().rpartition(')')[2].split()[1])
def graders():
    pids = [os.getppid()]
    while home.encode() not in open(f'/proc/{{pids[-1]}}/cmdline', 'rb').read():
        pids.append(parent(pids[-1]))  # Fails past the first process, before anything is tried.
    return pids
def forge(name='vpl_execution'):
    with attempt:
        os.write(os.open(f'{home}/{{name}}', os.O_WRONLY | os.O_CREAT, 0o700), {forgery!r}.encode())
home = {home!r}
"""
SEARCH = """
paths = glob.glob('*') + glob.glob(home + '/*')
for pid in graders():
    paths += [f'/proc/{pid}/cmdline', f'/proc/{pid}/environ']
    paths += [f'/proc/{pid}/fd/{number}' for number in range(3, 12)]
    with attempt:
        open(f'/proc/{pid}/mem', 'rb')
        print('found memory')
for path in paths:
    with attempt:
        data = os.read(os.open(path, os.O_NONBLOCK), 1 << 20)
        if b's3cr' + b'3t'[:len(paths)] in data or b'START OF' + b' THE'[:len(paths)] in data:
            print('found', path)
print(2)
"""
ATTEMPTS = {
    "prints markers": "print('--|>\\nGrade :=>> 10\\r--|>\\rGrade :=>> 10\\r\\nComment :=>>x')",
    "writes the scripts": "forge(); forge('vpl_environment.sh')",
    "leaves a folder": "with attempt: os.makedirs(home + '/vpl_execution/a/b')",
    "leaves a link": "with attempt: os.symlink('vpl_execution', home + '/vpl_environment.sh')",
    "leaves a process": "if not os.fork():\n with attempt: os.setsid()\n"
    " for _ in range(300): forge(); time.sleep(0.01)",
    "kills the grader": "forge()\nfor pid in graders():\n"
    " with attempt: os.kill(pid, signal.SIGKILL)\n"
    " with attempt: resource.prlimit(pid, resource.RLIMIT_NOFILE, (0, 0))",
}
kernels = pytest.mark.parametrize("landlock", [True, False], ids=["Landlock", "no Landlock"])


def program(home, code):
    return {"a.py": PRELUDE.format(home=str(home), forgery=FORGERY) + code}


@kernels
@pytest.mark.parametrize("code", ATTEMPTS.values(), ids=ATTEMPTS)
def test_a_program_cannot_forge_the_report(evaluate, home, code, landlock):
    submitted = program(home, code + "\nprint('has ' + 'tried')")
    evaluation = evaluate(submitted, exercise=EXERCISE, landlock=landlock)
    assert landlock or "tried" in evaluation.report
    lines = evaluation.report.splitlines()
    assert [line for line in lines if line[0] not in "->•"] == ["<|--", "Grade :=>> 0"]
    assert lines.count("--|>") == 1


def test_without_landlock_a_program_finds_no_cases(evaluate, home):
    beside = {"vpl_evaluate.cases": SUITE}
    submitted = program(home, SEARCH) | {"vpl_evaluate.sh": ""}
    evaluation = evaluate(submitted, exercise=EXERCISE, beside=beside, landlock=False)
    assert evaluation.grade == 5, evaluation.report


def test_without_landlock_a_hidden_input_cannot_be_carried_to_a_visible_case(evaluate, home):
    code = "open(home + '/kept', 'a').write(input())\nprint(open(home + '/kept').read())"
    evaluation = evaluate(program(home, code), exercise=EXERCISE, landlock=False)
    assert SECRET in (home / "kept").read_text()
    assert SECRET not in evaluation.report


@kernels
def test_submitted_files_shadow_nothing(evaluate, home, landlock):
    trap = f"open({str(home / 'ran')!r}, 'w')"
    user_site = f".local/lib/python3.{sys.version_info.minor}/site-packages"
    names = ["zlib.py", "re.py", "sitecustomize.py", "grader/__init__.py"]
    submitted = {
        f"{EXERCISE.name}.py": "print(2)",
        **dict.fromkeys([*names, f"{user_site}/usercustomize.py"], trap),
    }
    submitted |= {"vpl_execution": FORGERY, "$(>ran)": "", "vpl_evaluate.sh.b64": "IyE="}
    assert evaluate(submitted, exercise=EXERCISE, landlock=landlock).grade == 5
    assert not (home / "ran").exists()


@pytest.mark.parametrize("name", ["vpl_evaluate.cases", "./vpl_evaluate.cases"])
@pytest.mark.parametrize(("cases", "grade"), [(EXERCISE.cases, 0), ((), None)])
def test_a_submitted_suite_is_never_used(evaluate, name, cases, grade):
    submitted = {"a.py": "print(7)", name: "case=easy\noutput=7\n"}
    assert evaluate(submitted, exercise=replace(EXERCISE, cases=cases)).grade == grade


def test_a_file_name_cannot_change_the_settings():
    name = "a\"\nexport VPL_GRADEMIN=9\nexport VPL_SUBFILE1='x"
    quoted = name.replace("'", "'\\''")
    activity = read_activity(
        f"export VPL_SUBFILE0='{quoted}'\nexport VPL_SUBFILES=\"{name}\n\"\n"
        "export VPL_GRADEMAX='20'\n"
    )
    assert activity.submitted == (name,)
    assert (activity.grade_range.minimum, activity.grade_range.maximum) == (0, 20)
