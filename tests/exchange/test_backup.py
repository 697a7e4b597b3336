import base64
import io
import json
import marshal
import re
import tarfile
import zipfile
import zlib

import pytest

from grader import GraderError
from grader.cli import main
from grader.exchange.sources import exercises_in
from grader.exchange.sources.archive import files_in
from grader.exchange.vpl.activities import activities_in
from grader.exchange.vpl.backup import Change, update_backup
from grader.hook import loader
from tests.exchange.backups import activity, backup

CASES, HOOK = "vpl_evaluate.cases", "vpl_evaluate.sh"
OLD, NEW = "case=a\ninput=1 < 2\noutput=3\n", "case=b\ninput=5 & é\noutput=9\n"


def test_an_activity_has_what_its_base_has(tree):
    shared = {"data/t.txt": "base", "solution.py": "print(3)", "logo.bin": b"\0\xff"}
    base = activity(
        1, "Base", shared, keep=["data/t.txt", "logo.bin"], intro="<p>Rules.</p>", maxexetime=8
    )
    child = activity(
        2,
        "Lab 1 - Média",
        {CASES: OLD * 2, "data/t.txt": "own"},
        basedon=1,
        intro='<h2>Task</h2><img src="@@PLUGINFILE@@/a%20b.png?time=1"><p>\\(x\\)</p>',
        maxexememory=2**28,
    )
    content = backup(base, child, pictures=[(2, "a b.png", b"mine"), (1, "a b.png", b"other")])
    (found,) = exercises_in(tree({"a.mbz": content}) / "a.mbz")
    assert found.statement == (
        "# Lab 1 - Média\n\nRules.\n\n## Task\n\n![](Lab_1_Media/pictures/a_b.png)\n\n$x$\n"
    )
    assert found.attachments["pictures/a_b.png"] == b"mine"
    assert found.settings["limits"] == {"seconds": 4, "memory_mb": 256}
    assert found.files == {"data/t.txt": b"own", "logo.bin": b"\0\xff"}
    assert [program.entry for program in found.solutions] == ["solution.py"]


def test_what_the_grader_would_not_follow_is_said(tree):
    content = backup(
        activity(1, "Own", {CASES: OLD, "vpl_run.sh": "make"}),
        activity(2, "Orphan", {CASES: OLD}, basedon=9, basedonname="Gone"),
        activity(3, "Empty", {}),
        activity(4, "Own", {CASES: OLD, HOOK: "#!/bin/bash\n"}, basedon=4),
    )
    own, orphan, empty, circular = exercises_in(tree({"a.mbz": content}) / "a.mbz")
    assert (own.name, circular.name) == ("Own-1", "Own-4")
    assert "its own vpl_run.sh" in own.doubts[0]
    assert "based on 'Gone'" in orphan.doubts[0]
    assert "is empty" in empty.problem


@pytest.mark.parametrize("text", ["<activity>", '<!DOCTYPE a [<!ENTITY b "c">]><a/>'])
def test_a_damaged_backup_is_refused(tree, text):
    with pytest.raises(GraderError, match=r"vpl_1/vpl\.xml in the backup is damaged"):
        exercises_in(tree({"a.mbz": backup(("activities/vpl_1/vpl.xml", text))}) / "a.mbz")


def members_of(path):
    with tarfile.open(path) as archive:
        return {member.name: archive.extractfile(member).read() for member in archive}


def activities_of(path):
    with files_in(path) as files:
        return {each.name: each for each in activities_in(files)}


def cases_in_hook(script):
    packed = script.partition(loader.BEGIN)[2].partition(loader.END)[0]
    exercise = marshal.loads(zlib.decompress(base64.b64decode(packed)))["exercise"]
    return json.dumps(exercise, ensure_ascii=False)


@pytest.fixture
def source(tree, target, imported):
    content = backup(
        activity(1, "Plain", {CASES: OLD}, required=["a.py"], maxexetime=8, evaluator="biotes"),
        activity(2, "Base", {CASES: OLD, "vpl_run.sh": "make"}),
        activity(3, "Child", {}, basedon=2, maxexetime=900),
        activity(4, "Waiting", {CASES: OLD}),
    )
    source = tree({"course.mbz": content}) / "course.mbz"
    imported(source)
    for name in ("Plain", "Base", "Child"):
        target.cases_path(name).write_text(NEW)
    return source


def test_the_copy_has_the_new_suites_and_nothing_else_changes(source, target, monkeypatch, capsys):
    monkeypatch.chdir(target.root)
    assert main(["vpl", "--backup", str(source)]) == 0
    printed, out = capsys.readouterr().out, target.root / "course-graded.mbz"
    for row in ("Plain +the hook", "Base +no change", "Child +new cases", "Waiting +no change"):
        assert re.search(row, printed)
    plain, _, child, _ = activities_of(out).values()
    assert (list(plain.own_files), plain.own_files[CASES]) == ([CASES, HOOK], b"")
    assert "5 & é" in cases_in_hook(plain.own_files[HOOK])
    assert (plain.limit("maxexetime") > 20, plain.text("evaluator")) == (True, "")
    assert (child.own_files[CASES].decode(), child.limit("maxexetime")) == (NEW, 900)
    old, new = members_of(source), members_of(out)
    assert list(old) == list(new)
    assert {name for name in old if old[name] != new[name]} == {
        ".ARCHIVE_INDEX",
        plain.path,
        child.path,
    }
    assert f"{plain.path}\tf\t{len(new[plain.path])}\t".encode() in new[".ARCHIVE_INDEX"]

    again = target.root / "again.mbz"
    update_backup(target, out, again)
    assert members_of(again)[child.path] == new[child.path]
    assert members_of(again)[plain.path].count(b"<execution_file>") == 3  # With their list.


def test_a_backup_that_is_a_zip_stays_one(source, target, tmp_path):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in members_of(source).items():
            archive.writestr(name, content)
    source.write_bytes(packed.getvalue())
    updates = update_backup(target, source, tmp_path / "new.mbz", names=["Plain"])
    assert [each.activity for each in updates if each.change is not Change.NONE] == ["Plain"]
    assert zipfile.is_zipfile(tmp_path / "new.mbz")
    assert activities_of(tmp_path / "new.mbz")["Plain"].has(HOOK)


def test_the_backup_is_never_overwritten(source, target):
    with pytest.raises(GraderError, match="is the backup itself"):
        update_backup(target, source, source)
