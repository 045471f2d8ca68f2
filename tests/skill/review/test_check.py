"""The `check` command: which files it reads, what silences a finding, and what it prints."""

import json
import os
import subprocess
import sys

import pytest
from command_line import ROOT
from user_project import empty_folder, write  # noqa: F401

from skill.cli import main
from skill.errors import UsageError
from skill.review.engine import check_paths, check_text
from skill.review.output.text import as_text

OLD = "eval(a);\n"
CLONE = "const copy = JSON.parse(JSON.stringify(a));\n"
RULES = json.loads((ROOT / "data/scan-rules.json").read_bytes())["rules"]


@pytest.fixture
def check(capsys):
    return lambda *args: (main(["check", *args]), *capsys.readouterr())


@pytest.fixture
def report(check):
    return lambda *args: json.loads(check(*args, "--json")[1])


def files_in(result):
    return [finding["file"] for finding in result["findings"]]


def configure(**fields):
    write({".mwgrc": json.dumps({"check": fields})})


def test_a_finding_has_the_contracts_fields_and_is_one_line(check, report):
    write({"src/a.ts": "\n  confirm('Sure?');\nalert(1);"})
    finding = report("src")["findings"][0]
    expected = {
        "file": "src/a.ts",
        "line": 2,
        "column": 3,
        "kind": "legacy",
        "rule": "native-dialog",
        "guide": "dialog",
    }
    assert finding.items() >= expected.items()
    (line,) = (line for line in check()[1].splitlines() if line.startswith("src/a.ts:2: "))
    assert all(part in line for part in (finding["message"], finding["fix"], "Also at :3.", "Guide: dialog"))


def test_only_fail_turns_findings_into_an_exit_code(check):
    write({"old.js": OLD, "new.js": "let a;"})
    assert [check(*args)[0] for args in (["old.js"], ["old.js", "--fail"], ["new.js", "--fail"])] == [0, 1, 0]
    assert check("missing") == (1, "", "modern-web: No file or folder 'missing'.\n")
    assert [check(*args)[0] for args in (["--json", "--sarif"], ["--target", "nonsense"], ["--changed"])] == [2, 2, 2]


def test_each_file_is_judged_for_its_own_project(report):
    write({".git/HEAD": "", "old/package.json": '{"browserslist": ["safari 13"]}', "new/.mwgrc": '{"baseline": 2024}'})
    write({"old/src/a.js": CLONE, "new/src/a.js": CLONE})
    assert files_in(report()) == ["new/src/a.js"]
    assert len(report()["targets"]) == 2
    assert files_in(report("--target", "widely")) == ["new/src/a.js", "old/src/a.js"]


def test_what_no_visitor_runs_is_left_out_and_named(report):
    left_out = {
        "a.test.tsx": "test",
        "src/a.Spec.js": "test",
        "src/a.stories.jsx": "story",
        "src/routeTree.gen.ts": "generated",
        "src/routes/+server.js": "server code",
        "src/list/server.js": "server code",
        "src/routes/+page.server.js": "server code",
        "vite.config.ts": "tooling",
        "src/a.d.ts": "type declarations",
    }
    folders = {"src/__tests__": "test", "e2e": "test", "stories": "story", "build": "generated", ".astro": "generated"}
    kept = ["src/app.config.ts", "src/build/a.js", "src/contest.js", "src/routes/stories/a.js", "src/test.js"]
    write(dict.fromkeys([*left_out, *kept, *(f"{folder}/a.js" for folder in folders)], OLD))
    write({"package.json": "{}", "src/api.ts": f"/* This file is auto-generated. */\n{OLD}"})
    result = report()
    assert files_in(result) == kept
    skipped = {entry["path"]: entry["reason"] for entry in result["skipped"]}
    assert skipped == {**left_out, **folders, "src/api.ts": "generated"}
    named = ["a.test.tsx", "e2e/a.js", "src/api.ts"]
    assert files_in(report(*named)) == named
    assert files_in(report(*named, "src/test.js", "--force-exclude")) == ["src/test.js"]


def test_force_exclude_skips_what_is_ignored_or_vendored(report):
    named = ["node_modules/x/a.js", "tmp/deep/a.js", "src/a.js"]
    write({".git/HEAD": "", ".gitignore": "tmp/\n", "node_modules/x/package.json": "{}", **dict.fromkeys(named, OLD)})
    assert files_in(report(*named, "--force-exclude")) == ["src/a.js"]


def test_front_end_files_that_are_not_read_are_counted_and_named(check):
    write({"a.sass": "", "b.pug": "", "big.css": " " * 2_000_001, "notes.md": "", "logo.png": ""})
    assert "Not read: 3 files (unsupported type; over 2 MB): a.sass, b.pug, big.css\n" in check()[1]
    assert check_text(" " * 2_000_001, "a.css").skipped == [("a.css", "over 2 MB")]
    with pytest.raises(UsageError, match=r"a\.py"):
        check_text("", "a.py")


@pytest.mark.parametrize(
    ("name", "code", "lines"),
    [
        ("a.js", f"// modern-web-ignore\n{OLD}{OLD}", [3]),
        ("a.js", f"eval(a); // modern-web-ignore eval -- a playground\n{OLD}", [2]),
        ("a.js", f"// Modern-Web-Ignore other, legacy/eval\n{OLD}", []),
        ("a.js", f"// modern-web-ignore trap\n{OLD}", [2]),
        ("a.js", f"run(); // modern-web-ignore-next-line legacy\n{OLD}", []),
        ("a.js", f"{OLD}/* modern-web-ignore-file */\n{OLD}", []),
        ("a.js", f"log('// modern-web-ignore-file');\n{OLD}", [2]),
        ("a.css", "a {\n  /* modern-web-ignore grid-gap */\n  grid-gap: 0;\n}", []),
        ("a.vue", "<template>\n<!-- modern-web-ignore div-modal-->\n<div role='dialog'></div>\n</template>", []),
        ("a.html", "<!-- modern-web-ignore -->\n<p\n style='grid-gap: 0'>\n<center>", [4]),
        ("a.tsx", "const a = <p>\n  {/* modern-web-ignore */}\n  <div role='dialog' />\n</p>;", []),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_comment_silences_only_what_it_names(name, code, lines, newline):
    saved = "\ufeff" + code.replace("\n", newline)
    assert [finding.line for finding in check_text(saved, name).findings] == lines
    assert check_text(saved.lower().replace("modern-web", "other"), name, kinds=("legacy",)).findings


def test_the_config_chooses_paths_and_rules(report):
    write(dict.fromkeys(["old/a.js", "src/a.js", "src/a.test.js", "src/admin/a.js", "tests/a.js"], OLD + CLONE))
    overrides = [{"paths": ["src/admin/"], "disable": ["legacy"]}]
    configure(exclude=["./old"], include=["*.test.js", "tests"], disable=["JSON-Clone"], overrides=overrides)
    assert files_in(report()) == ["src/a.js", "src/a.test.js", "tests/a.js"]
    assert report("old/a.js")["skipped"] == [{"path": "old/a.js", "reason": "excluded"}]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"exlude": []}, "Did you mean exclude"),
        ({"disable": "eval"}, "disable must be a list of strings"),
        ({"include": [1]}, "include must be a list of strings"),
        ({"overrides": {}}, "overrides must be a list"),
        ({"overrides": ["a"]}, "must be an object"),
        ({"overrides": [{"disable": ["eval"]}]}, "needs both paths and disable"),
    ],
)
def test_a_wrong_config_is_one_line(check, fields, cause):
    write({"a.js": OLD})
    configure(**fields)
    code, output, error = check()
    assert (code, output, error.count("\n")) == (2, "", 1)
    assert cause in error and ".mwgrc" in error


@pytest.mark.parametrize("max_bytes", [1000, 8000])
def test_text_is_ranked_and_bounded(max_bytes):
    write({f"{'é' * 100}/{rule['id']}.{rule['language']}": rule["matches"][0] for rule in RULES})
    review = check_paths(["."], kinds=("legacy",))
    text = as_text(review, max_bytes)
    assert len(text.encode()) <= max_bytes and "more findings, which --json lists" in text
    hazards = [finding.hazard for finding in review.findings]
    assert hazards == sorted(hazards, reverse=True) and len(set(hazards)) == 2


def test_control_characters_never_reach_the_terminal(check):
    write({"a\x1b[2J\n.js": OLD, "b\x1b.sass": "", "c.css": "a { col\x1b[2Jor: red; display: \x1b[2J }"})
    assert "\x1b" not in check()[1] and "a [2J .js:1:" in check()[1]


def test_sarif_has_what_code_scanning_requires(check, monkeypatch):
    write({".git/HEAD": "", "web/a b.js": OLD * 2 + CLONE})
    monkeypatch.chdir("web")

    def run():
        log = json.loads(check("--sarif")[1])
        assert log["version"] == "2.1.0" and log["$schema"]
        return log["runs"][0]

    first = run()
    rules = {rule["id"]: rule for rule in first["tool"]["driver"]["rules"]}
    assert [(result["ruleId"], result["level"]) for result in first["results"]] == [
        ("legacy/eval", "error"),
        ("legacy/eval", "error"),
        ("legacy/json-clone", "note"),
    ]
    assert all(rules["legacy/eval"][field]["text"] for field in ("shortDescription", "fullDescription", "help"))
    assert first["results"][1]["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "web/a%20b.js"},
        "region": {"startLine": 2, "startColumn": 1, "endLine": 2, "endColumn": 2},
    }
    write({"a b.js": "\n\n" + OLD * 2 + CLONE})
    before, after = ([str(result["partialFingerprints"]) for result in log["results"]] for log in (first, run()))
    assert before == after and len(set(before)) == 3


def command_for(name):
    return [sys.executable, "-I", "-S", str(ROOT / "skill/__main__.py"), name, "--fail"]


@pytest.mark.parametrize("name", ["scan", "check"])
def test_fail_keeps_its_exit_code_when_the_reader_has_gone(name):
    write({"a.js": OLD})
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(command_for(name), stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.parametrize(("redirection", "cause"), [(">&-", "closed"), (">/dev/full", "No space")])
def test_an_output_that_takes_nothing_is_one_line(redirection, cause):
    done = subprocess.run(
        ["sh", "-c", f'"$@" {redirection}', "sh", *command_for("scan")], capture_output=True, text=True
    )
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and cause in line


def test_running_out_of_memory_is_one_line():
    write({"a.html": "<a b c d>" * 200_000})
    limited = ["sh", "-c", 'ulimit -v 70000; exec "$@"', "sh", *command_for("scan")]
    done = subprocess.run(limited, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "modern-web: Out of memory. Give it fewer or smaller files.\n")
