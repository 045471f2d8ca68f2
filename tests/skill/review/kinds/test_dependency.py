"""Kind `dependency`: packages that the platform replaces for the target."""

import json

import pytest
from command_line import run

from skill.guides.library import Library
from skill.project.replacements import Replacement, Replacements
from skill.review.engine import check_paths

KNOWN = {name: Replacement(record.decode()) for name, record in Replacements().table.items("packages").items()}


@pytest.fixture
def findings(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(tmp_path)

    def check(manifest, files=None, target="widely"):
        for name, text in {"package.json": json.dumps(manifest, indent=2), **(files or {})}.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text)
        found = check_paths(["."], target=target, kinds=["dependency"]).findings
        return {finding.rule: finding.details["imported_by"] for finding in found}

    return check


def depends_on(*packages):
    return {"dependencies": dict.fromkeys(packages, "1")}


def test_a_finding_names_the_line_the_fix_and_the_files_that_import_the_package(findings, tmp_path):
    files = {
        "src/a.ts": "import 'dialog-polyfill'",
        "src/b.vue": "<script>const polyfill = await import(`dialog-polyfill/index.js`)</script>",
        "src/c.scss": "@import '~dialog-polyfill/dialog-polyfill.css';",
        "src/d.js": "// import 'dialog-polyfill'\nimport 'dialog-polyfill-extras'; log('dialog-polyfill')",
    }
    manifest = {"keywords": ["ui"], **depends_on("react", "dialog-polyfill")}
    assert findings(manifest, files) == {"dialog-polyfill": ["src/a.ts", "src/b.vue", "src/c.scss"]}
    (found,) = [
        f for f in json.loads(run("check", "--json", cwd=tmp_path).stdout)["findings"] if f["kind"] == "dependency"
    ]
    assert (found["file"], found["line"], found["guide"]) == ("package.json", 7, "dialog")


@pytest.mark.parametrize(
    ("target", "reported"), [("safari 15.4", True), ("safari 15", False), ("safari 17, extends x", False)]
)
def test_a_polyfill_stays_unless_every_browser_surely_has_the_feature(findings, target, reported):
    assert bool(findings(depends_on("dialog-polyfill"), target=target)) is reported


@pytest.mark.parametrize(
    ("code", "reported"),
    [
        ("import { v4 as id } from 'uuid'", True),
        ("import {\n  v4,\n} from 'uuid'", True),
        ("const { v4: id } = require('uuid')", True),
        ("import * as uuid from 'uuid'; uuid.v4()", True),
        ("const id = require('uuid').v4", True),
        ("import id from 'uuid/v4'", True),
        ("import { v4, validate } from 'uuid'", False),
        ("import * as uuid from 'uuid'; uuid.v4(); uuid.v7()", False),
        ("export * from 'uuid'", False),
        ("", False),
    ],
)
def test_a_library_is_reported_only_if_all_that_is_used_of_it_is_replaced(findings, code, reported):
    assert bool(findings(depends_on("uuid"), {"a.js": code})) is reported


def test_a_polyfill_for_the_test_runner_is_left_alone(findings):
    manifest = {
        **depends_on("whatwg-fetch"),
        "devDependencies": {"resize-observer-polyfill": "1", "focus-visible": "5"},
        "jest": {"setupFiles": ["whatwg-fetch"]},
    }
    files = {"a.test.js": "import 'resize-observer-polyfill'", "setupTests.js": "import 'resize-observer-polyfill'"}
    assert findings(manifest, {**files, "a.js": "import 'focus-visible'"}) == {"focus-visible": ["a.js"]}


def test_libraries_that_do_more_than_the_platform_are_not_claimed(findings):
    assert findings(depends_on("lodash", "axios", "moment", "jquery", "qs", "@floating-ui/dom", "core-js")) == {}


def test_over_a_hundred_packages_are_replaced_for_the_default_target_and_their_guides_exist(findings):
    assert len(findings(depends_on(*KNOWN))) > 200
    assert {package.guide for package in KNOWN.values()} - {""} <= {guide.id for guide in Library().guides}


@pytest.mark.parametrize("manifest", [[], {"dependencies": ["left-pad"]}, {"dependencies": None}])
def test_an_odd_manifest_gives_nothing(findings, manifest):
    assert findings(manifest) == {}
