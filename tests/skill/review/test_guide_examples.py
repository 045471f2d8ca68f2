"""The library practises what `check` preaches: each guide's blocks, taken together as one page, pass it."""

import pytest
from command_line import ROOT

from build.corpus.guides import read_guides
from eval.guides.assemble import assemble
from skill.compat.store import Store
from skill.review.engine import check_paths
from skill.syntax.dialects import dialect_of

SCRIPT_TAG = '<script type="module" src="/example.js"></script>'


def files_of(guide):
    """The page has its script inside it, so that a fallback there is seen to guard the markup and the styles."""
    served = assemble(guide.code).files
    script = served.pop("/example.js")
    served["/index.html"] = served.pop("/").replace(SCRIPT_TAG, f'<script type="module">{script}</script>')
    files = {path.lstrip("/"): text for path, text in served.items() if dialect_of(path)}
    unserved = (block for block in guide.code if not block.name and block.language not in ("html", "css", "js"))
    return files | {f"block-{number}.{block.language}": block.text for number, block in enumerate(unserved)}


@pytest.fixture(scope="module")
def projects(tmp_path_factory):
    root = tmp_path_factory.mktemp("examples")
    for guide in read_guides(ROOT / "data/guides"):
        for name, text in {"package.json": "{}", **files_of(guide)}.items():
            (root / guide.id / name).parent.mkdir(parents=True, exist_ok=True)
            (root / guide.id / name).write_text(text, encoding="utf-8")
    return [str(folder) for folder in root.iterdir()]


def described(findings):
    return [f"{finding.file}:{finding.line}: {finding.kind}/{finding.rule}: {finding.code}" for finding in findings]


def test_every_example_is_clean_for_the_newest_chrome(projects):
    """A guide teaches what is new, so an older target rightly lacks some of it. No target has an origin trial."""
    store, review = Store(), check_paths(projects, target="last 1 chrome version")
    assert review.files_scanned >= 2 * len(projects) > 400

    def is_a_trial(finding):
        return finding.kind == "unsupported" and store.key(finding.key).status.nowhere

    assert described(finding for finding in review.findings if not is_a_trial(finding)) == []
