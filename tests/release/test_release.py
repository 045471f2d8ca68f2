"""SKILL.md, the manifests and the zip."""

import io
import json
import subprocess
import sys
import zipfile

import yaml
from command_line import ROOT, run
from skills_ref import validate

import skill
from build.dist import archive


def test_the_zip_is_small_reproducible_and_a_valid_skill(tmp_path):
    content = archive()
    assert content == archive()
    assert len(content) <= 6_000_000
    with zipfile.ZipFile(io.BytesIO(content)) as bundle:
        assert len(bundle.namelist()) < 200
        assert {entry.date_time[0] for entry in bundle.infolist()} == {1980}
        bundle.extractall(tmp_path)
    folder = tmp_path / "modern-web"
    assert validate(folder) == []
    assert all((folder / name).exists() for name in ("LICENSE", "NOTICE", "data/SCOWL-Copyright.txt"))
    assert json.loads(run("search", "modal dialog", root=folder).stdout)[0]["id"] == "dialog"


def test_skill_md_is_short_and_everything_has_one_version():
    _, front_matter, body = (ROOT / "SKILL.md").read_text().split("---\n", 2)
    assert len(body.encode()) < 3500
    manifests = [json.loads((ROOT / name).read_bytes()) for name in (".claude-plugin/plugin.json",)]
    versions = {found["version"] for found in (yaml.safe_load(front_matter)["metadata"], *manifests)}
    assert versions == {skill.__version__}


def test_every_module_imports_from_the_zip_which_lacks_most_init_files(tmp_path):
    with zipfile.ZipFile(io.BytesIO(archive())) as bundle:
        bundle.extractall(tmp_path)
    folder = tmp_path / "modern-web"
    modules = [".".join(path.relative_to(folder).with_suffix("").parts) for path in folder.glob("skill/*/**/*.py")]
    assert "skill.ranking.rank" in modules and "skill.ranking.__init__" not in modules
    script = f"import sys; sys.path.insert(0, '.'); import {', '.join(modules)}"
    subprocess.run([sys.executable, "-I", "-S", "-c", script], cwd=folder, check=True)
