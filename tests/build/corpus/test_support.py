"""A guide's footer follows from all that its example uses."""

from itertools import product

import pytest

from build.corpus import support
from build.corpus.guides import read_guide, read_guides
from build.corpus.support import example_entries, keys_used_by, store, with_support
from build.corpus.written import LIBRARY
from skill.compat.harmless import idle_on
from skill.guides.advice import MAX_ADVICE_BYTES, fallback_advice
from skill.project.settings import given_target

ALL_CLEAR = ("no fallback is needed", "The rest needs none")


def advice_for(guide, target):
    keys = [entry.id for entry in example_entries(guide)]
    return fallback_advice(guide.compat_keys, target, store(), keys, "keep-fallback" in guide.front_matter)


def guide_with(css, folder, flag=""):
    text = f"---\ncompat-keys: [css.properties.color]\n{flag}---\n# Title\n\n```css\np {{ color: red; {css} }}\n```\n"
    (folder / "page.md").write_text(text)
    return read_guide(folder / "page.md", "page", "css")


@pytest.mark.parametrize(
    ("css", "target", "advice"),
    [
        ("text-fit: grow", "widely", "it lacks text-fit"),
        ("aspect-ratio: 1", "safari 14", "it lacks aspect-ratio"),
        ("aspect-ratio: 1", "widely", "no fallback is needed"),
        ("cursor: pointer", "widely", "no fallback is needed"),  # phones have no cursor to change
    ],
)
def test_a_key_that_the_author_left_out_still_counts(css, target, advice, tmp_path):
    assert advice in advice_for(guide_with(css, tmp_path), given_target(target, store()))


def test_the_support_section_names_a_recent_key_that_the_author_left_out(tmp_path):
    assert "`text-fit`" in with_support(guide_with("text-fit: grow", tmp_path)).partition("## Browser support")[2]


@pytest.mark.parametrize(
    "name", ["virtual-keyboard-layout", "custom-text-decorations", "sticky-table-headers", "push-notifications"]
)
def test_a_guide_whose_text_needs_its_fallback_is_never_told_to_drop_it(name):
    [path] = LIBRARY.glob(f"*/{name}.md")
    advice = advice_for(read_guide(path, name, path.parent.name), given_target("widely", store()))
    assert not any(words in advice for words in ALL_CLEAR)


@pytest.mark.slow
def test_no_guide_is_all_clear_while_the_target_lacks_something_that_it_uses():
    targets = [given_target(query, store()) for query in ("widely", "2021", "safari 15", "chrome 90, samsung 20")]
    for guide, target in product([guide for guide in read_guides(LIBRARY) if guide.compat_keys], targets):
        used = keys_used_by(tuple((block.language, block.text) for block in guide.code))
        lacking = [entry.id for entry in used if target.gaps(entry.status) and not idle_on(entry.id)]
        advice = advice_for(guide, target)
        assert len(advice.encode()) < MAX_ADVICE_BYTES
        assert not (lacking and ALL_CLEAR[0] in advice), (guide.id, lacking)


def test_a_browser_with_part_of_a_feature_is_not_said_to_lack_it():
    status = support.store().key("css.properties.transition-behavior.allow-discrete").status
    assert support.describe(status) == "Chrome 117, Safari 17.4, partly in Firefox; not Baseline"
