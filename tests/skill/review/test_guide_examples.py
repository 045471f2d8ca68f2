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
def guides():
    return {guide.id: guide for guide in read_guides(ROOT / "data/guides")}


@pytest.fixture(scope="module")
def findings(guides, tmp_path_factory):
    """For Baseline widely available, each with its guide's id."""
    root = tmp_path_factory.mktemp("examples").resolve()
    for guide in guides.values():
        for name, text in {"package.json": "{}", **files_of(guide)}.items():
            (root / guide.id / name).parent.mkdir(parents=True, exist_ok=True)
            (root / guide.id / name).write_text(text, encoding="utf-8")
    review = check_paths([str(root / name) for name in guides], target="widely")
    assert review.files_scanned >= 2 * len(guides)
    return [(finding.file.removeprefix(f"{root}/").partition("/")[0], finding) for finding in review.findings]


def described(findings):
    return [f"{guide}: {finding.kind}/{finding.rule}: {finding.message} {finding.code}" for guide, finding in findings]


def test_no_example_has_an_unknown_name_a_trap_or_a_legacy_pattern(findings):
    assert described((guide, finding) for guide, finding in findings if finding.kind != "unsupported") == []


def test_what_an_example_leaves_unguarded_is_what_its_guide_warns_of(guides, findings):
    """`retrieve` ends a guide with the features that it lists and the target lacks, so those are no surprise."""
    store = Store()

    def is_listed(guide, key):
        listed = {*guide.features, *(name for entry in store.keys(guide.compat_keys) for name in entry.features)}
        entry = store.key(key)
        return key in guide.compat_keys or bool(entry and listed.intersection(entry.features))

    unsupported = ((guide, finding) for guide, finding in findings if finding.kind == "unsupported")
    assert described((name, finding) for name, finding in unsupported if not is_listed(guides[name], finding.key)) == []
