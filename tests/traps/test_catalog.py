"""What holds for every rule: it is proved, points at a real section, and costs nothing unless it is triggered."""

import json
import pkgutil
import random
import subprocess
import sys
from importlib import import_module

import pytest
from command_line import ROOT

from eval.review.traps.catalog import LOCKED, read_cases
from eval.review.traps.prove import FRAMEWORKS
from skill.review import traps
from skill.review.engine import check_text
from skill.review.traps.dispatch import load
from skill.review.traps.trap import Trap
from skill.review.traps.triggers import TRIGGERS

CASES = read_cases()
TRAPS = [load(module, rule) for module, rules in TRIGGERS.items() for rule in rules]
SAMPLES = [
    (path, text)
    for case in CASES
    for files in (case.failing, *case.also)
    for path, text in files.items()
    if path != "package.json"
]


def found(text, path):
    return [(each.rule, each.line) for each in check_text(text, path, kinds=["trap"]).findings]


def test_every_rule_has_one_trigger_and_one_case_with_a_near_miss():
    modules = [import_module(each.name) for each in pkgutil.walk_packages(traps.__path__, f"{traps.__name__}.")]
    written = {each.rule for module in modules for each in vars(module).values() if isinstance(each, Trap)}
    assert sorted(written) == sorted(each.rule for each in TRAPS) == sorted(case.rule for case in CASES)
    assert [case.rule for case in CASES if not case.quiet] == []


def test_every_rule_names_a_section_of_a_guide():
    guides = {path.stem: path.read_text("utf-8").lower() for path in (ROOT / "data/guides").rglob("*.md")}
    for each in TRAPS:
        guide, section = each.guide.split("#")
        assert f"\n## {section.replace('-', ' ')}\n" in guides[guide], each.rule


def test_the_manual_counts_the_rules():
    assert f"{len(TRAPS)} rules" in (ROOT / "docs/traps.md").read_text("utf-8")


def test_a_file_with_no_trigger_imports_no_rule():
    program = """
import sys
from skill.review.engine import check_text
check_text("export const total = prices.reduce((a, b) => a + b, 0);", "total.js", kinds=["trap"])
print(*sorted(name for name in sys.modules if ".traps." in name))
"""
    done = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.stdout.split() == ["skill.review.traps.dispatch", "skill.review.traps.triggers"], done.stderr


def test_a_finding_names_its_line_and_its_code():
    [finding] = check_text("a { color: red }\ndialog {\n  display: grid;\n}", "a.css", kinds=["trap"]).findings
    assert (finding.kind, finding.line, finding.guide) == ("trap", 3, "dialog#do-not")
    assert finding.message == "display: grid shows this <dialog> while it is closed."


def test_a_users_text_in_a_message_stays_on_one_short_line():
    command = "op\nen " * 999
    [finding] = check_text(f'<button commandfor="a" command="{command}">', "a.html", kinds=["trap"]).findings
    assert "\n" not in finding.message
    assert len(finding.message) < 120


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a.css", "dialog {\n  display: flex;\n}\n"),
        ("a.html", '<img\n  loading="lazy"\n  fetchpriority="high">\n<p popover="true"></p>\n'),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_findings(path, text):
    assert found(text, path) != []
    assert found("\ufeff" + text.replace("\n", "\r\n"), path) == found(text, path)
    assert found(text.upper(), path) == found(text, path)


def test_a_mistake_in_a_comment_is_passed_over():
    comments = {"css": "/* {} */", "html": "<!-- {} -->", "js": "/* {} */"}
    for path, text in SAMPLES:
        if comment := comments.get(path.rpartition(".")[2]):
            assert found(comment.format(text), path) == [], text


def test_no_rule_fails_on_a_half_written_file(tmp_path):
    (tmp_path / "package.json").write_text('{"dependencies": {"react": "19", "tailwindcss": "4"}}')
    chance = random.Random(1)
    for path, text in SAMPLES:
        for _ in range(3):
            start = chance.randrange(len(text))
            damaged = (
                text[:start] + chance.choice(["", *"(){}[]<>,:&\"'"]) + text[start + chance.choice([0, 1, 9, 999]) :]
            )
            assert all(0 < line <= damaged.count("\n") + 1 for _, line in found(damaged, str(tmp_path / path)))


def test_the_frameworks_are_locked_and_name_no_registry():
    locked = json.loads((FRAMEWORKS / "package-lock.json").read_bytes())["packages"]
    assert {name: locked[f"node_modules/{name}"]["version"] for name in LOCKED} == LOCKED
    assert [name for name, package in locked.items() if "resolved" in package] == []
