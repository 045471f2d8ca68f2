"""The folders show the design: imports run one way, and each package is small and says what it is for."""

import ast
import shutil
import subprocess
import sysconfig

import pytest
import tomllib
from command_line import ROOT

TREES = ("skill", "build", "eval")
MOST_MODULES = 12
PACKAGES = sorted({path.parent for tree in TREES for path in (ROOT / tree).rglob("*.py")})
CONTRACTS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]["contracts"]
# For each contract, a module and an import that it must not have.
WRONG_WAY = {
    "The three trees": ("skill.errors", "build.sources.npm"),
    "Inside skill": ("skill.ranking.tokens", "skill.syntax.layers"),
    "Inside build": ("build.sources.npm", "build.corpus.guides"),
    "Inside eval": ("eval.browser.page", "eval.search.metrics"),
    "Inside eval.agents": ("eval.agents.run.runner", "eval.agents.grade.grading"),
}


def lint_imports(folder):
    program = shutil.which("lint-imports", path=sysconfig.get_path("scripts"))
    return subprocess.run([program, "--no-cache"], cwd=folder, capture_output=True, encoding="utf-8")


def is_crowded(package):
    modules = [path for path in package.glob("*.py") if path.name != "__init__.py"]
    return package.name != "commands" and len(modules) > MOST_MODULES


def describes_itself(package):
    """One line says what belongs in the package, and the next what it may import."""
    init = package / "__init__.py"
    if not init.exists():
        return False
    lines = (ast.get_docstring(ast.parse(init.read_bytes())) or "").splitlines()
    return len(lines) == 2 and "import" in lines[1].lower()


def test_imports_run_one_way():
    done = lint_imports(ROOT)
    assert done.returncode == 0, done.stdout + done.stderr


def test_each_contract_catches_an_import_that_runs_the_wrong_way(tmp_path):
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for package in PACKAGES:
        copy = tmp_path / package.relative_to(ROOT)
        copy.mkdir()
        for path in package.glob("*.py"):
            (copy / path.name).touch()
    (tmp_path / "skill/__init__.py").write_text("from . import api\n")  # pyproject.toml expects this one
    for importer, imported in WRONG_WAY.values():
        (tmp_path / f"{importer.replace('.', '/')}.py").write_text(f"import {imported}\n")
    done = lint_imports(tmp_path)
    assert done.returncode == 1
    for contract in CONTRACTS:
        importer, imported = WRONG_WAY[contract["name"]]
        assert f"{contract['name']} BROKEN" in done.stdout
        assert f"{importer} -> {imported}" in done.stdout


def test_no_package_is_crowded():
    assert [package for package in PACKAGES if is_crowded(package)] == []


def test_the_thirteenth_module_crowds_a_package(tmp_path):
    for name in ["__init__", *"abcdefghijkl"]:
        (tmp_path / f"{name}.py").touch()
    assert not is_crowded(tmp_path)
    (tmp_path / "m.py").touch()
    assert is_crowded(tmp_path)


def test_every_package_describes_itself():
    assert [package for package in PACKAGES if not describes_itself(package)] == []


@pytest.mark.parametrize("text", [None, "", '"""Tools."""', '"""Tools.\nMore tools."""', '"""A.\nMay import B.\nC."""'])
def test_a_missing_or_partial_description_is_caught(text, tmp_path):
    if text is not None:
        (tmp_path / "__init__.py").write_text(text)
    assert not describes_itself(tmp_path)
