"""From exported folders to a report."""

import shlex
import subprocess
import sys

import pytest

from eval.__main__ import main
from eval.outcomes import patches, projects
from eval.outcomes.arms import Arm, SkillUse
from eval.outcomes.grades import Grade

TASK = "plain-printing"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "guide.md").write_text("12345")
    skill = shlex.join([sys.executable, "-c", "import sys; print(sys.argv[1]); sys.exit(3)"])
    options = ["--task", TASK, "--skill-command", skill, "--skill-file", str(tmp_path / "guide.md")]
    assert main(["outcomes", "export", str(tmp_path / "out"), *options]) == 0
    return tmp_path / "out" / TASK


def collect(folder):
    destination = folder.parents[1] / "run" / "arm"
    assert main(["outcomes", "collect", str(folder.parent), str(destination)]) == 0
    return Arm(destination)


def test_an_export_is_the_app_and_the_request(folder):
    added = {path.name for path in folder.iterdir()} - {path.name for path in (projects.APPS / "plain").iterdir()}
    assert added == {"TASK.md", "SKILL.md", "run-skill", ".skill-command.json"}
    assert "prints badly" in (folder / "TASK.md").read_text()


def test_an_export_never_overwrites_work(folder, capsys):
    assert main(["outcomes", "export", str(folder.parent), "--task", TASK]) == 1
    assert "already exists" in capsys.readouterr().err


def test_the_wrapper_passes_on_and_counts_what_the_skill_prints(folder):
    done = subprocess.run([sys.executable, folder / "run-skill", "café"], capture_output=True)
    assert (done.returncode, done.stdout) == (3, "café\n".encode())
    assert collect(folder).solved[TASK].bytes_read == 5 + 6


def test_a_patch_rebuilds_the_solution(folder, tmp_path):
    (folder / "new.js").write_bytes("\ufeff// popover\nlet é;".encode())
    (folder / "chat.js").unlink()
    patch = collect(folder).patch(TASK)
    projects.copy_app("plain", tmp_path / "again")
    patches.apply(patch, tmp_path / "again")
    assert (tmp_path / "again/new.js").read_bytes() == (folder / "new.js").read_bytes()
    assert not (tmp_path / "again/chat.js").exists()


def test_line_ends_and_leftovers_are_no_change(folder):
    (folder / "site.js").write_bytes((folder / "site.js").read_bytes().replace(b"\n", b"\r\n"))
    (folder / "dist").mkdir()
    (folder / "dist/a.js").write_text("a")
    assert collect(folder).patch(TASK) == b""


def test_a_new_solution_loses_the_old_grade(folder):
    collect(folder).record(TASK, Grade(faults={"a": ""}))
    assert TASK in collect(folder).grades
    (folder / "new.js").write_text("a")
    assert TASK not in collect(folder).grades


def test_comments_and_documents_are_not_native_use():
    patch = b"+++ b/NOTES.md\n+showModal\n+++ b/a.js\n+  // showModal\n+open();\n showModal();\n"
    assert patches.added_code(patch) == "open();"


def test_the_report_pairs_arms_by_task(tmp_path, capsys):
    """One arm passes one more check of four on each task, so the difference is certain though the scores aren't."""
    ids = [TASK, "plain-mirrored", "vue-tags"]
    for name, extra in (("a", 0), ("b", 1)):
        arm = Arm(tmp_path / name)
        arm.save("solutions", dict.fromkeys(ids, SkillUse(instructions=100 * extra)))
        for passed, id_ in enumerate(ids, 1 + extra):
            arm.record(id_, Grade(faults={f"c{n}": "broken" * (n >= passed) for n in range(4)}))
    assert main(["outcomes", "report", str(tmp_path), "--split", "all", "--failures"]) == 0
    printed = capsys.readouterr().out
    for expected in ("50.0% (25.0 to 75.0)", "+25.0 points (+25.0 to +25.0)", "+100 (+100 to +100)", "c3: broken"):
        assert expected in printed


@pytest.mark.parametrize(
    "content", ["{", "[]", '{"format": 2, "kind": "outcome solutions"}', '{"format": 1, "kind": "outcome solutions"}']
)
def test_a_damaged_arm_gets_one_line(content, tmp_path, capsys):
    (tmp_path / "solutions.json").write_text(content)
    assert main(["outcomes", "report", str(tmp_path)]) == 1
    assert capsys.readouterr().err.count("\n") == 1
