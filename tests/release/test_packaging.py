"""Installs of the package, each into a new environment outside the checkout."""

import json
import shutil
import subprocess
import sys

import pytest
from command_line import ROOT

pytestmark = pytest.mark.slow
# Prints whether any word of the query matched, and the guide that ranks first.
BEST_GUIDE = """
import sys
from skill.ranking.rank import rank
from skill.ranking.search_index import SearchIndex

index = SearchIndex()
ranking = rank(index, sys.argv[1])
print(any(ranking.keywords.bm25), index.guide_id(ranking.order[0]))
"""


def output(*command, cwd):
    return subprocess.check_output(list(map(str, command)), cwd=cwd, encoding="utf-8")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    output(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_pip_gives_a_working_command_and_nothing_else(source, wheel, tmp_path):
    output(sys.executable, "-m", "venv", "--without-pip", "env", cwd=tmp_path)
    pip, command = [sys.executable, "-m", "pip", "--python", "env/bin/python"], tmp_path / "env/bin/modern-web"
    output(*pip, "install", "-q", wheel if source == "wheel" else f"git+{ROOT.as_uri()}", cwd=tmp_path)
    assert [row["name"] for row in json.loads(output(*pip, "list", "--format=json", cwd=tmp_path))] == [
        "modern-web-skill"
    ]
    assert json.loads(output(command, "search", "confirm destructive action", cwd=tmp_path))[0]["id"] == "dialog"
    assert "Baseline" in output(command, "compat", "popover", cwd=tmp_path)
    output(command, "install", "--project", "--agent", "claude", cwd=tmp_path)
    installed = tmp_path / ".claude/skills/modern-web/skill"
    assert "<dialog" in output(
        sys.executable, "-I", "-S", installed / "__main__.py", "retrieve", "dialog", cwd=tmp_path
    )
    assert not (installed / "build").exists()


def test_the_wheel_turns_docs_into_a_skill_with_the_real_teacher(wheel, docs, tmp_path):
    shutil.unpack_archive(wheel, tmp_path / "site", "zip")
    output(sys.executable, "site/skill/__main__.py", "create", docs, "--name", "acme", cwd=tmp_path)
    search = [sys.executable, "-I", "-S", "acme/skill/__main__.py", "search", "--explain"]
    # No page has these words, so only the teacher's vectors can find the right one.
    for query, page in {"reimburse payment": "billing", "disk recovery": "backups", "api password": "tokens"}.items():
        assert output(sys.executable, "-c", BEST_GUIDE, query, cwd=tmp_path / "acme").split() == ["False", page]
    assert json.loads(output(*search, "refund an invoice", cwd=tmp_path))[0]["section"] == "refunds"
    assert output(*search, "best pizza in new york", cwd=tmp_path) == "[]\n"
