"""The guide runner, shown an example with a fault."""

from contextlib import closing

import pytest

from build.corpus.guides import read_guide
from build.corpus.written import LIBRARY
from eval.browser.page import Page
from eval.browser.server import Site, serve
from eval.guides import prove
from eval.guides.batch import confirm

pytestmark = pytest.mark.slow
DIALOG = LIBRARY / "ui-components" / "dialog.md"


def dialog_with(right, wrong, folder):
    (folder / "dialog.md").write_text(DIALOG.read_text().replace(right, wrong))
    return read_guide(folder / "dialog.md", "dialog", "ui-components")


@pytest.mark.parametrize(
    ("right", "wrong", "reason"),
    [
        ("const dialog =", "setTimeout(() => missing());\nconst dialog =", "page errors"),
        ('<p id="status"', '<img src="a.png"><p id="status"', "image-alt"),
        ("dialog.showModal();", "dialog.show();", "overflow-y"),
    ],
)
def test_a_faulty_example_fails(right, wrong, reason, tmp_path):
    with closing(prove.Browser("chromium")) as browser:
        outcome = prove.prove(dialog_with(right, wrong, tmp_path), browser)
    assert outcome.status == "failed"
    assert reason in outcome.detail


def test_a_frozen_page_fails_and_the_next_guide_still_runs(tmp_path, monkeypatch):
    frozen = dialog_with("dialog.showModal();", "for (;;);", tmp_path)
    with closing(prove.Browser("webkit")) as browser:
        with monkeypatch.context() as patch:
            patch.setattr(prove, "DEADLINE_SECONDS", 5)
            assert prove.prove(frozen, browser).status == "failed"
        assert prove.prove(read_guide(DIALOG, "dialog", "ui-components"), browser).status in ("native", "fallback")


def test_a_failure_stands_only_if_it_repeats(tmp_path):
    failure = prove.Outcome("dialog", "chromium", "failed", "a busy machine")
    retried = confirm(failure, read_guide(DIALOG, "dialog", "ui-components"))
    assert (retried.status, retried.retried_after) == ("native", ("a busy machine",))
    assert confirm(failure, dialog_with("dialog.showModal();", "dialog.show();", tmp_path)).status == "failed"


@pytest.mark.parametrize(
    ("substitute", "body", "verdict"),
    [
        ("dialog.show();", "assert page.js(OPENS)", "can fail"),
        ("dialog.showModal( );", "assert page.js(OPENS)", "still passes"),
        ("dialog.showModal(;", "assert page.js(OPENS)", "wrong reason"),
        ("dialog.show();", "page.driver.switch_to.window('none')", "wrong reason"),
        ("dialog.show();", "{}['typo']", "wrong reason"),
    ],
)
def test_a_break_counts_only_when_the_check_sees_the_page_misbehave(substitute, body, verdict, tmp_path, monkeypatch):
    monkeypatch.setattr(prove, "CHECKS", tmp_path)
    guide = read_guide(DIALOG, "dialog", "")
    prove.check_path(guide).write_text(
        f"""NATIVE = "true"
BREAK = {{"dialog.showModal();": "{substitute}"}}
OPENS = "($('button').click(), $('dialog').matches(':modal'))"
def check(page): {body}"""
    )
    with closing(prove.Browser("chromium")) as browser:
        outcome = prove.prove_check_can_fail(guide, browser)
    assert verdict in f"{outcome.status}: {outcome.detail}"


def test_an_element_that_the_page_keeps_replacing_can_be_read():
    page_source = "<!doctype html><body><script>setInterval(() => document.body.innerHTML = '<p>Hi</p>')</script>"
    with closing(prove.Browser("chromium")) as browser, serve(Site({"/": page_source}, {})) as server:
        page = Page(browser.open({}), "chromium", server.origin)
        page.goto()
        for _ in range(10):
            assert (page.text("p"), page.style("p", "display"), page.rect("p")["left"]) == ("Hi", "block", 8)
