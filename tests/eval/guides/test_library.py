"""The rules for the bundled guides that need no browser."""

import statistics
from dataclasses import replace

import pytest
from command_line import ROOT

import skill
from build.bake import Options, stale_parts
from build.corpus.guides import read_guide, read_guides
from build.corpus.training_queries import SITUATIONS, WRITTEN, read_written
from build.corpus.written import LIBRARY
from eval.guides.lint import NOT_RUN, calls_into_fallback, lint
from eval.guides.prove import check_path
from skill.guides.advice import Adviser
from skill.guides.library import Library
from skill.guides.retrieval import render


@pytest.fixture(scope="module")
def guides():
    return read_guides(LIBRARY)


def test_the_committed_tables_are_fresh():
    assert stale_parts(LIBRARY, ROOT / "data", Options()) == [], "run `make bake`"


@pytest.mark.parametrize("path", [WRITTEN, SITUATIONS], ids=lambda path: path.name)
def test_written_queries_are_labelled_with_ids_and_leave_no_guide_out(guides, path):
    assert {query.guide for query in read_written(path)} == {guide.id for guide in guides}


def test_every_guide_passes_the_lint(guides):
    ids = {guide.id for guide in guides}
    assert [problem for guide in guides for problem in lint(guide, ids)] == []


@pytest.mark.parametrize(
    ("right", "wrong", "problem"),
    [
        ("scrollbar-gutter: stable", "scrollbar-glitter: stable", "unknown CSS"),
        ("dialog:modal", "dialog:modality", "unknown CSS"),
        ("guide:animate-to-from-top-layer", "guide:nowhere", "links to no guide"),
        ("web-feature-ids: [dialog", "web-feature-ids: [dialogue", "isn't a current web-features id"),
        ("## Fallback", "## Fallback\n\nSince Safari 26.", "types a browser version"),
        ("dialog.returnValue = '';", "new Intl.Collator(document.documentElement.lang);", "page with no lang"),
        ("dialog.returnValue = '';", "new Intl.Collator(document.documentElement.lang || undefined);", "en_US"),
        ("## Fallback", "## Fallback\n\nNot run in browsers: it needs a printer.", "note for maintainers"),
        ("dialog { margin", "[aria-pressed=true] { margin", "across the page"),
        ("scrollbar-gutter: stable", "anchor-name: --dialog", "no anchor-scope"),
        ("scrollbar-gutter: stable", "animation: fade both; animation-timeline: view()", "write longhands"),
        ("dialog.returnValue = '';", "dialog.matches(':dir(rtl)');", "getComputedStyle"),
        ("querySelector('#confirm')", "querySelector('dialog')", "the page's first"),
        ('type="button" id="delete"', 'id="delete"', "would submit a form"),
        ('id="delete"', 'id="delete" hidden', "would show the hidden delete"),
        ("## Check", "## Verify", "needs the headings"),
    ],
)
def test_the_lint_finds_a_planted_fault(guides, tmp_path, right, wrong, problem):
    original = next(guide for guide in guides if guide.id == "dialog")
    (tmp_path / "dialog.md").write_text(original.path.read_text().replace(right, wrong))
    planted = replace(read_guide(tmp_path / "dialog.md", "dialog", original.category), path=original.path)
    (found,) = lint(planted, {guide.id for guide in guides})
    assert problem in found


@pytest.mark.parametrize(("call", "count"), [("dismiss();", 1), ("if (dismiss()) a;", 1), ("if (!a.b) dismiss();", 0)])
def test_an_example_must_run_without_its_fallback(guides, tmp_path, call, count):
    original = next(guide for guide in guides if guide.id == "dialog")
    text = original.path.read_text().replace("dialog.showModal();", call)
    (tmp_path / "dialog.md").write_text(text.replace("if (!('closedBy' in dialog)", "function dismiss() {}\nif (true"))
    assert len(list(calls_into_fallback(read_guide(tmp_path / "dialog.md", "dialog", original.category)))) == count


def test_few_guides_go_unproven_and_no_check_is_orphaned(guides):
    assert len(guides) >= 220
    assert sum(NOT_RUN in guide.front_matter for guide in guides) <= 25
    assert set(ROOT.glob("tests/guides/*/*.py")) <= {check_path(guide) for guide in guides}


def test_every_promised_id_resolves():
    promised = (ROOT / "tests" / "stored" / "guide-ids.txt").read_text().split()
    assert set(promised) - Library().by_name.keys() == set()


def test_no_guide_denies_a_fallback_that_its_last_line_asks_for():
    library, adviser = Library(), Adviser(target="widely")
    printed = {guide.id: render(library, guide.id, adviser) for guide in skill.list_guides()}
    deny = {name: text for name, text in printed.items() if "## Fallback\n\nNone is needed" in text}
    assert deny
    assert [name for name, text in deny.items() if "no fallback is needed" not in text.splitlines()[-1]] == []


def test_guides_are_short_and_print_whole():
    library, adviser = Library(), Adviser(target="widely")
    printed = [render(library, guide.id, adviser) for guide in skill.list_guides()]
    assert all("\n## Check\n" in text for text in printed)
    assert max(len(text.encode()) for text in printed) <= 9000
    assert statistics.median(len(text.encode()) for text in printed) <= 4500
