"""The rules for framework sections that need no build."""

import json
import re

import pytest

from build.corpus.frameworks import read_sections
from build.corpus.guides import read_guides
from build.corpus.written import LIBRARY
from eval.frameworks.apps import APPS, SOURCES, write_files
from eval.frameworks.cases import TESTS, is_borrowed, read_cases
from eval.frameworks.lint import lint_sections, problems
from eval.frameworks.prove import misspell
from skill.review.engine import check_paths

SECTIONS = read_sections()
PACKAGES = {"angular": "@angular/core", "sveltekit": "@sveltejs/kit"}  # where the package isn't named as the app is

MOST_USED = [
    "accordion",
    "animate-element-entry-exit",
    "async-form-submission",
    "branded-select-styling",
    "dark-mode-toggle",
    "dialog",
    "interest-triggered-tooltips",
    "menu",
    "persistent-toast-notifications",
    "same-document-transitions",
    "tabs",
    "validate-input-after-interaction",
]


@pytest.fixture(scope="module")
def guides():
    return {guide.id: guide for guide in read_guides(LIBRARY)}


def test_every_section_passes_the_lint():
    assert lint_sections() == []
    assert sum(key.startswith("react/") for key in SECTIONS) >= 25


@pytest.mark.parametrize("framework", ["react", "vue", "svelte", "angular"])
def test_each_framework_has_the_most_used_guides(framework):
    assert [guide for guide in MOST_USED if f"{framework}/{guide}" not in SECTIONS] == []


@pytest.mark.parametrize(
    ("right", "wrong", "problem"),
    [
        ("## Fallback", "Fallback", "needs the headings"),
        ("## Fallback", "## Traps\n\n## Fallback", "replaces nothing"),
        ("## Fallback", "### More\n\n## Fallback", "no other level"),
        ("css ConfirmDialog.css", "css", "no file name"),
        ("tsx Example.tsx", "tsx App.tsx", "needs a block named Example.tsx"),
        ("open: boolean", "open: any", "gets round the type check"),
        ("scrollbar-gutter: ", "scrollbar-glitter: ", "unknown CSS"),
        ("In React:", "See `guide:nowhere`.", "links to no guide"),
        ("In React:", "long " * 900, "the limit is"),
    ],
)
def test_the_lint_finds_a_planted_fault(guides, right, wrong, problem):
    (found,) = problems("react/dialog", {"react/dialog": SECTIONS["react/dialog"].replace(right, wrong)}, guides)
    assert problem in found


def test_every_fault_applies_and_every_check_is_used():
    used = {case.guide for app in APPS for case in read_cases(app)}
    assert {path.stem for path in TESTS.glob("checks/*.py")} == used


def test_the_quick_run_has_every_section_and_only_the_listed_faults():
    cases = read_cases("svelte")
    quick = [case for case in cases if not case.nightly]
    assert [case for case in quick if not case.fault] == [case for case in cases if not case.fault]
    assert [case.fault for case in quick if case.fault] == ["view-transition-selector-removed"]


@pytest.mark.parametrize("app", APPS)
def test_check_finds_nothing_in_the_examples(app, tmp_path):
    cases = [case for case in read_cases(app) if not case.fault and not is_borrowed(app, case)]
    manifest = json.dumps({"dependencies": {PACKAGES.get(app, app): "*", "vite": "^8.0.0"}})
    for case in cases:
        write_files(tmp_path / case.guide, {"package.json": manifest, **case.files})
    review = check_paths([str(tmp_path / case.guide) for case in cases], target="widely")
    assert review.files_scanned >= len(cases)
    assert [f"{found.file}: {found.kind}/{found.rule}: {found.code}" for found in review.findings] == []


def test_a_feature_is_misspelt_in_each_of_its_spellings():
    text = "closedby='any' 'closedBy' position-area: top; style.positionArea"
    assert misspell(text, ["closedby", "position-area"]) == (
        "closedbyx='any' 'closedByx' position-areax: top; style.positionAreax"
    )
    assert misspell(text, []) == text


def test_the_apps_are_locked_at_exact_versions_and_name_no_registry():
    declared = json.loads((SOURCES / "package.json").read_bytes())["devDependencies"]
    locked = json.loads((SOURCES / "package-lock.json").read_bytes())["packages"]
    exact = {name: re.sub("^npm:.*@", "", version) for name, version in declared.items()}
    assert {name: locked[f"node_modules/{name}"]["version"] for name in declared} == exact
    assert [name for name, package in locked.items() if "resolved" in package] == []
