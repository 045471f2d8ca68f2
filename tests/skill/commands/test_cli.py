"""The command contract, on the committed tables. This file needs no package but pytest, so it runs on Python 3.9."""

import ast
import json
import os
import shutil
import subprocess
import sys

import pytest
from command_line import ROOT, error_line, run

import skill
from skill.agents.payload import copy_skill


def ids(done):
    assert done.returncode == 0, done.stderr
    return [hit["id"] for hit in json.loads(done.stdout)]


@pytest.fixture
def data(tmp_path):
    for table in ROOT.glob("data/*.bin"):
        shutil.copy(table, tmp_path)
    return tmp_path


def test_search_prints_one_compact_hit_a_line():
    command = [sys.executable, "-m", "skill", "search", "confirm destructive action"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    hits = json.loads(done.stdout)
    assert hits[0]["id"] == "dialog"
    assert [list(hit) for hit in hits] == [["id", "description"]] * 10
    assert (len(done.stdout.splitlines()), done.stderr) == (10, "")


def test_a_read_only_copy_works_from_a_project_with_its_own_skill_module(tmp_path):
    folder = tmp_path / "my skills" / "modern-web"
    copy_skill(folder)
    for path in folder.rglob("*"):
        path.chmod(0o555)
    (tmp_path / "skill.py").write_text("raise SystemExit('the wrong skill')")
    for flags in (("-I", "-S"), ()):
        done = run("search", "animate height auto", root=folder, cwd=tmp_path, flags=flags)
        assert ids(done)[0] == "animate-to-intrinsic-sizes"


@pytest.mark.parametrize(
    "typed",
    [
        ["animate", "height", "auto"],
        ['""animate height auto""'],
        ["'Animate  HEIGHT auto' ✨"],
        ["--json", "animate height auto"],
        ["--", "animate height auto"],
    ],
)
def test_a_query_is_read_however_it_is_quoted(typed):
    assert ids(run("search", *typed)) == [hit.id for hit in skill.search("animate height auto")]


@pytest.mark.parametrize(
    ("word", "guide"),
    [("-webkit-line-clamp", "line-clamp"), (":has()", "content-based-styling"), ("<dialog>", "dialog")],
)
def test_code_is_a_query(word, guide):
    assert guide in ids(run("search", word))[:3]


@pytest.mark.parametrize("word", ["--brand-color", ":is()", ":not()", "<a>", "@scope"])
def test_options_and_stop_words_in_code_are_query_words(word):
    assert ids(run("search", word))


def test_limit_and_explain():
    hits = json.loads(run("search", "modal dialog", "--limit=2", "--explain").stdout)
    assert [hit["id"] for hit in hits] == ids(run("search", "modal dialog"))[:2]
    assert hits[0]["score"] > hits[1]["score"]
    assert {"bm25", "card_cosine", "section_cosine", "section"} < hits[0].keys()
    assert len(ids(run("search", "modal dialog", "--limit", "50"))) == 10


@pytest.mark.parametrize("query", ["best pizza in new york", "🎉", "the of and"])
def test_not_covered_is_an_empty_array_and_a_hint(query):
    done = run("search", query)
    assert (done.returncode, done.stdout) == (0, "[]\n")
    assert done.stderr.startswith("Not covered.")


@pytest.mark.parametrize("query", ["ventana modal de confirmación", "モーダルダイアログ", "animer la hauteur"])
def test_another_language_gets_a_hint(query):
    done = run("search", query)
    assert done.returncode == 0
    assert "English" in done.stderr


@pytest.mark.parametrize("env", [{"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0"}, {"PYTHONIOENCODING": "cp1252"}])
def test_output_is_utf8_on_any_console(env):
    done = run("retrieve", "text-segmentation", env={"PYTHONUTF8": "0", **env}, flags=())
    assert done.stdout == skill.retrieve("text-segmentation")
    assert not done.stdout.isascii()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no broken pipes")
def test_a_closed_pipe_is_silent():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, str(ROOT / "skill/__main__.py"), "retrieve", "dialog"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize(
    "typed",
    ["DIALOG", "dialog.md", "data/guides/ui-components/dialog.md", r"ui-components\dialog", '["dialog"]',
     "`guide:dialog`", "light-dismiss-a-dialog", "dialog, dialog"],
)  # fmt: skip
def test_an_id_is_read_however_it_is_typed(typed):
    assert skill.retrieve(typed) == skill.retrieve("dialog")


def test_retrieve_prints_several_guides_or_a_section():
    both = run("retrieve", "dialog,tabs").stdout
    assert both == skill.retrieve("dialog") + "\n" + skill.retrieve("tabs")
    assert "## Browser support" in both
    section = run("retrieve", "dialog#Example").stdout
    assert section.startswith("<!-- guide:dialog#example -->\n## Example")
    assert "## Fallback" not in section


def test_one_wrong_id_still_gives_the_others():
    done = run("retrieve", "dialgo", "tabs")
    assert (done.returncode, done.stdout) == (1, skill.retrieve("tabs"))
    assert "Did you mean dialog" in done.stderr


@pytest.mark.parametrize(
    ("args", "exit_code", "cause"),
    [
        ([], 2, "Give a command"),
        (["serach", "tabs"], 2, "Did you mean search?"),
        (["search"], 2, "Give some words"),
        (["search", "tabs", "--limit", "many"], 2, "whole number"),
        (["search", "tabs", "--limit", "0"], 2, "1 or more"),
        (["search", "tabs", "--limit"], 2, "needs a value"),
        (["search", "tabs " * 500], 2, "over 2,000 characters"),
        (["search", "tabs", "--data", "nowhere"], 1, "Can't read nowhere"),
        (["retrieve"], 2, "Give a guide's id"),
        (["retrieve", "dialog#exampel"], 1, "Did you mean example?"),
        (["retrieve", "dialog~2"], 1, "no page 2"),
        (["list", "--category", "cooking"], 1, "There are: accessibility"),
        (["list", "--jsno"], 2, "Did you mean --json?"),
    ],
)
def test_bad_input_gets_one_line(args, exit_code, cause):
    assert cause in error_line(run(*args), exit_code)


def test_list():
    plain, rows = run("list").stdout, json.loads(run("list", "--json").stdout)
    assert len(plain.encode()) < 8000
    assert {word for word in plain.split() if not word.endswith(":")} == {row["id"] for row in rows}
    assert list(rows[0]) == ["id", "description", "category", "aliases"]
    described = [f"{row['id']}: {row['description']}" for row in rows if row["category"] == "forms"]
    assert run("list", "--category", "Forms").stdout.splitlines() == described


def test_help_and_version():
    assert run("--version").stdout == f"modern-web {skill.__version__}\n"
    assert "retrieve" in run("--help").stdout
    assert run("search", "--help").stdout.startswith("usage: modern-web search")


def test_only_search_needs_the_word_table(data):
    next(data.glob("words-*.bin")).unlink()
    assert run("retrieve", "dialog", "--data", data).stdout == skill.retrieve("dialog")
    assert run("list", "--data", data).stdout == run("list").stdout
    assert "Can't read" in error_line(run("search", "dialog", "--data", data), 1)


@pytest.mark.parametrize("name", ["index.bin", "words-*.bin"])
@pytest.mark.parametrize("harm", [lambda b: b"", lambda b: b[:-1], lambda b: b[:4096] + bytes(len(b) - 4096)])
def test_a_damaged_table_is_an_error(data, name, harm):
    table = next(data.glob(name))
    table.write_bytes(harm(table.read_bytes()))
    assert "is damaged" in error_line(run("search", "modal dialog", "--data", data), 1)


def test_a_search_imports_nothing_slow():
    done = run("search", "popovr tooltp", flags=("-I", "-S", "-X", "importtime"))
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "skill.ranking" in imported
    assert not imported & {"re", "json", "typing", "pathlib", "argparse", "os", "skill.compat", "skill.review"}


@pytest.mark.skipif(sys.version_info < (3, 10), reason="needs sys.stdlib_module_names")
def test_the_runtime_imports_only_the_standard_library():
    sources = list(ROOT.glob("skill/**/*.py"))
    nodes = [node for source in sources for node in ast.walk(ast.parse(source.read_bytes()))]
    names = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    names |= {node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level}
    assert {name.partition(".")[0] for name in names} - sys.stdlib_module_names == {"skill"}
    assert not {source.stem for source in ROOT.glob("skill/*.py")} & sys.stdlib_module_names


def test_the_python_api():
    assert skill.search("modal dialog", 3)[0].id == skill.Searcher().search("modal dialog")[0].id == "dialog"
    assert "dialog" in [guide.id for guide in skill.list_guides("ui-components")]
    with pytest.raises(skill.SkillError, match="No guide 'nope'"):
        skill.retrieve("nope")


def test_a_profiler_sees_a_search_to_its_end():
    done = run("search", "modal dialog", flags=("-m", "cProfile"))
    assert '"id":"dialog"' in done.stdout
    assert "function calls" in done.stdout
