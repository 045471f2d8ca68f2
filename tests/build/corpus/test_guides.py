"""Reading Markdown as people write and save it."""

from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sample_docs import PAGES, write_docs

from build.corpus import guides
from build.corpus.guides import GuideError, assign_ids, read_guides
from build.corpus.markdown import split_sections
from build.corpus.passages import passages

BACKUPS = PAGES["ops/backups.md"]
CLASHING_NAMES = ["a.md", "a.mdx", "A.md", "b.md", "a-2.md", "a-b.md", "index.md", "README.md", "!.md"]


def read(tmp_path, pages):
    return read_guides(write_docs(tmp_path, pages))


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + BACKUPS,
        BACKUPS.replace("\n", "\r\n"),
        "\n\n" + BACKUPS + "\n\n",
        BACKUPS.replace("description:", "Description:").replace("[snapshots]", "[Snapshots]"),
        BACKUPS.replace("[snapshots]", "snapshots"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    (clean,), (other,) = read(tmp_path, {"page.md": BACKUPS}), read(tmp_path, {"page.md": saved})
    assert replace(other, body_line=clean.body_line, front_matter=clean.front_matter) == clean


def test_every_problem_is_reported_by_file_and_line(tmp_path):
    pages = {
        "a.md": "---\ndescription: ok\nkeywords: [open\n---\n# A\n",
        "b.md": "---\ndescription: [a, list]\nkeywords: {a: b}\n---\n# B\n",
        "c.md": "---\ndescription: never closed\n# C\n",
        "d.md": "# D\n\ncafé\n".encode("cp1252"),
        "e.md": "---\naliases: [f]\n---\n# E\n",
        "f.md": "# F\n",
    }
    with pytest.raises(GuideError) as raised:
        read(tmp_path, pages)
    places = [problem.removeprefix(f"{tmp_path}/").partition(": ")[0] for problem in raised.value.problems]
    assert places == ["a.md:4", "b.md:2", "b.md:3", "c.md:1", "d.md:3", "e.md:1"]


def test_an_oversized_file_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(guides, "MAX_FILE_BYTES", 100)
    with pytest.raises(GuideError, match="larger than 100 bytes"):
        read(tmp_path, {"page.md": BACKUPS})


@pytest.mark.parametrize(("pages", "cause"), [({"notes.txt": "x"}, "no Markdown"), ({"a.md": "\n"}, "all empty")])
def test_a_folder_without_pages_is_refused(tmp_path, pages, cause):
    with pytest.raises(GuideError, match=cause):
        read(tmp_path, pages)


def test_ids_come_from_names_and_clashes_take_their_folders(tmp_path):
    names = ["README.md", "api/index.md", "api/Café Menu.MD", "v1/setup.md", "v2/setup.mdx", ".git/x.md"]
    found = read(tmp_path, dict.fromkeys(names, "# Title\n"))
    assert [guide.id for guide in found] == ["api", "cafe-menu", "readme", "v1-setup", "v2-setup"]


@given(st.sets(st.tuples(st.sampled_from(["", "a", "b", "a/b"]), st.sampled_from(CLASHING_NAMES)), min_size=1))
def test_ids_are_always_distinct(names):
    ids = assign_ids(sorted(Path(*name) for name in names))
    assert all(ids)
    assert len(set(ids)) == len(names)


def test_the_title_and_first_paragraph_stand_in_for_a_description(tmp_path):
    page = "import Tabs from '@theme/Tabs';\n\n# Set up {#setup}\n\n{/* draft */}\n\nInstall the **agent** first.\n"
    (guide,) = read(tmp_path, {"page.mdx": page})
    assert guide.description == "Set up: Install the agent first."


@pytest.mark.parametrize(
    ("page", "title"),
    [("Intro.\n\n## Examples\n", "no void"), ("Intro.\n\n# Void\n", "Void"), ("## Void\n\nIntro.\n", "Void")],
)
def test_a_later_subheading_is_not_the_title(tmp_path, page, title):
    assert read(tmp_path, {"no-void.md": page})[0].title == title


def test_no_break_spaces_and_decomposed_accents_change_nothing(tmp_path):
    (guide,) = read(
        tmp_path, {"page.md": "#\u00a0Cafe\u0301\n\n-\u00a0Opening hours are posted on the door each week.\n"}
    )
    assert passages(guide)[1] == ("cafe", "Caf\u00e9. Opening hours are posted on the door each week.")


def test_help_text_in_a_fence_is_embedded(tmp_path):
    (guide,) = read(tmp_path, {"ls.md": "# ls\n\n```text\nUsage: ls DIR\n\nList the files that a folder holds\n```\n"})
    assert passages(guide)[1] == ("ls", "ls. Usage: ls DIR List the files that a folder holds")


def test_a_comment_in_code_is_no_heading_and_code_is_not_embedded(tmp_path):
    (guide,) = read(tmp_path, {"page.md": BACKUPS.replace("vault restore", "# not a heading\nvault restore")})
    assert [section.slug for section in guide.sections] == ["backups", "restore"]
    assert not any("--snapshot" in text for _, text in passages(guide))


@given(st.lists(st.sampled_from(["# A", "## A", "## A 2", "## !", "```", "text", "", "===", "> # B", "<div>"])))
def test_sections_have_distinct_slugs_and_ascending_lines(lines):
    sections = [section for section in split_sections("\n".join(lines)) if section.level]
    assert len({section.slug for section in sections}) == len(sections)
    assert [section.line for section in sections] == sorted({section.line for section in sections})
