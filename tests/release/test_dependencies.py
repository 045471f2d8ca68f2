"""Every library that is imported is declared, and everything that is declared is locked."""

import ast
import json
import sys
from importlib.metadata import packages_distributions

import pytest
import tomllib
from command_line import ROOT
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

REQUIREMENTS = ROOT / "requirements"
OUR_MODULES = {"skill", "build", "eval", *(path.stem for path in ROOT.glob("tests/support/*.py"))}
DISTRIBUTIONS = packages_distributions()
EXTRAS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["optional-dependencies"]


def read_requirements(name):
    lines = (REQUIREMENTS / name).read_text("utf-8").splitlines()
    return [Requirement(line) for line in lines if line[:1].isalnum()]


def imported_modules(folder):
    """The top-level names of absolute imports, including those inside functions."""
    modules = set()
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                modules.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.level == 0:
                modules.add(node.module)
    return {module.partition(".")[0] for module in modules}


def undeclared(folder, requirements):
    declared = {canonicalize_name(requirement.name) for requirement in requirements}
    libraries = imported_modules(folder) - OUR_MODULES - sys.stdlib_module_names
    # The teacher's packages may not be installed. Their modules have the names of their distributions.
    return {name for name in libraries if declared.isdisjoint(map(canonicalize_name, DISTRIBUTIONS.get(name, [name])))}


def unlocked(requirements, lock):
    pins = [(canonicalize_name(pin.name), str(pin.specifier).removeprefix("==")) for pin in lock]
    return [
        wanted.name
        for wanted in requirements
        if not any(name == canonicalize_name(wanted.name) and version in wanted.specifier for name, version in pins)
    ]


def test_the_runtime_imports_no_library():
    assert undeclared(ROOT / "skill", []) == set()


def test_the_extras_declare_what_the_build_imports():
    assert undeclared(ROOT / "build", [Requirement(line) for extra in EXTRAS.values() for line in extra]) == set()


@pytest.mark.parametrize("tree", ["build", "eval", "tests"])
def test_development_declares_what_it_imports(tree):
    assert undeclared(ROOT / tree, read_requirements("dev.in") + read_requirements("teacher.in")) == set()


def test_an_undeclared_import_is_caught(tmp_path):
    (tmp_path / "a.py").write_text("import os, yaml\nfrom . import b\ndef f():\n    from scipy.sparse import eye\n")
    assert undeclared(tmp_path, [Requirement("PyYAML>=6")]) == {"scipy"}


@pytest.mark.parametrize("name", sorted(path.stem for path in REQUIREMENTS.glob("*.in")))
def test_a_python_lock_is_up_to_date(name):
    assert unlocked(read_requirements(f"{name}.in"), read_requirements(f"{name}.txt")) == [], "Run `make lock`."
    assert "://" not in (REQUIREMENTS / f"{name}.txt").read_text("utf-8")


def test_a_missing_or_outgrown_pin_is_caught():
    wanted, lock = map(Requirement, ["a>=2", "b", "c>=1"]), map(Requirement, ["a==1.0", "c==1.0"])
    assert unlocked(wanted, lock) == ["a", "b"]


def test_the_npm_lock_is_up_to_date_and_names_no_registry():
    declared = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]
    locked = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    assert {name: locked.get(f"node_modules/{name}", {}).get("version") for name in declared} == declared
    assert [name for name, package in locked.items() if "resolved" in package] == []
