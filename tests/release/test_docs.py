"""The manual can't drift: its transcripts are run, and its commands, options and links must exist."""

import re
import shlex
from importlib import import_module

import pytest
from command_line import ROOT, run

import build.__main__
import build.compat
import eval.__main__
from build.corpus.markdown import split_sections
from skill.cli import COMMANDS

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]
TEXT = "\n".join(page.read_text() for page in PAGES)
BLOCKS = [block for page in PAGES for section in split_sections(page.read_text()) for block in section.code]
TRANSCRIPTS = [step for block in BLOCKS if block.language == "console" for step in block.text.split("$ ")[1:]]
SHELL_LINES = [
    line for block in BLOCKS if block.language == "sh" for line in block.text.replace("\\\n", "").split("\n")
]
MENTIONS = [*SHELL_LINES, *re.findall(r"`([^`\n]+)`", TEXT)]
MAINS = {"eval": eval.__main__.main, "build": build.__main__.main, "build.compat": build.compat.main}


@pytest.mark.parametrize("transcript", TRANSCRIPTS, ids=lambda transcript: transcript.partition("\n")[0])
def test_a_transcript_is_real(transcript, tmp_path):
    """A line of `…` stands for lines left out."""
    command, _, shown = transcript.partition("\n")
    args = shlex.split(re.sub(r"^(modern-web|python3 -m skill) ", "", command))
    (tmp_path / "src").mkdir()
    (tmp_path / "src" / "a.ts").write_text("\nconfirm('Sure?');\n")
    (tmp_path / "tip.css").write_text(next(block.text for block in BLOCKS if block.language == "css"))
    done = run(*args, cwd=tmp_path)
    assert re.fullmatch(".*".join(map(re.escape, shown.split("…\n"))), done.stdout + done.stderr, re.S)


@pytest.mark.parametrize("name", COMMANDS)
def test_the_manual_has_every_option_of_a_command(name):
    manual = (ROOT / "docs" / "commands.md").read_text()
    assert import_module(f"skill.commands.{name}").HELP.split("\n")[0].removeprefix("usage: ") in manual


def test_make_targets_exist():
    targets = set(re.findall(r"^([a-z-]+):", (ROOT / "Makefile").read_text(), re.M))
    assert {found[1] for line in MENTIONS if (found := re.search(r"\bmake ([a-z-]+)", line))} == targets


def test_development_commands_take_the_options_shown(capsys):
    calls = [found for line in MENTIONS if (found := re.search(r"python -m ([\w.]+)((?: [a-z][a-z-]*)?)(.*)", line))]
    assert len(calls) > 10
    for module, command, rest in (call.groups() for call in calls if call[1] in MAINS):
        with pytest.raises(SystemExit, match="0"):
            MAINS[module]([*command.split(), "--help"])
        options = re.findall(r"--[a-z-]+", capsys.readouterr().out)
        assert set(re.findall(r"--[a-z-]+", re.sub("'.*'", "", rest))) <= set(options), (module, command, rest)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in [section.slug for section in split_sections(target.read_text())], anchor


def test_every_source_path_in_the_docs_exists():
    pages = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *ROOT.glob("docs/*.md")]
    named = {
        path for page in pages for path in re.findall(r"`((?:skill|build|eval|tests)/[a-z_/.-]+)`", page.read_text())
    }
    assert named
    assert [path for path in sorted(named) if not (ROOT / path).exists()] == []
