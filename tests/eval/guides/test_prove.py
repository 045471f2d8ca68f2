"""The guide runner, shown an example with a fault."""

from contextlib import closing

import pytest

from build.corpus.guides import read_guide
from build.corpus.written import LIBRARY
from eval.guides.batch import confirm
from eval.guides import prove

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
    failure = prove.Outcome("dialog", "chromium", "failed")
    assert confirm(failure, read_guide(DIALOG, "dialog", "ui-components")).status == "native"
    assert confirm(failure, dialog_with("dialog.showModal();", "dialog.show();", tmp_path)).status == "failed"
