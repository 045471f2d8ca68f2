"""The resolver against the real browserslist package, and what it does where that one can't run."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eval.targets.generator import Generator
from eval.targets.oracle import DEFAULT_CONFIGS, ask, differences
from skill.compat.store import Store
from skill.project.browserslist.config import find_config
from skill.project.browserslist.queries import Resolver
from skill.project.browserslist.target import browserslist_target
from skill.project.files import folders_above
from skill.project.settings import Project

STORE = Store()
HAS, NESTING = (STORE.key(f"css.selectors.{name}").status for name in ("has", "nesting"))  # Chrome 105 and 120
NOT_IN_CHROME = STORE.key("css.properties.hanging-punctuation").status
SHARED = "node_modules/@acme/browserslist-config"
WORDS = [
    *("last", "2", "2.5", "versions", "major", "years", "not", "and", "or", ",", ">", ">=", "<", "5%", "%", "in", "my"),
    *("stats", "chrome", "op_mob", "node", "electron", "since", "baseline", "widely", "available", "on", "2024", "-"),
    *("9999-99-99", "0001-01-01", "cover", "supports", "extends", "unreleased", "esr", "all", "²", "\0", "9" * 5000),
]


def test_generated_and_default_configs_select_what_the_package_does(project):
    generator = Generator(seed=7)
    generator.write_project(project.root)
    assert differences([*(generator.config() for _ in range(250)), *DEFAULT_CONFIGS.values()], project.root) == []


def test_the_same_config_is_found_as_by_the_package(project):
    project.write(
        {
            "browserslist": "chrome 90 and\nchrome > 80, firefox 90 # and this\n",
            "a/package.json": {"browserslist": {"development": ["chrome 91"]}},
            "b/.browserslistrc": "[development]\nchrome 92\n[production staging]\nchrome 93\n",
            "c/package.json": {"name": "c"},
            "d/package.json": {
                "browserslist": "extends @acme/browserslist-config/old, > 1% in @acme/browserslist-config stats"
            },
            f"{SHARED}/package.json": {"exports": {"./old": {"require": "./lib/old.cjs"}, "./*.json": "./*.json"}},
            f"{SHARED}/browserslist-stats.json": {"safari": {"15.4": 2, "15.5": 0.5}, "and_chr": {"0": 60}},
            f"{SHARED}/lib/old.cjs": "'use strict'\nconst all = {production: ['ie 11']}\nmodule.exports = all",
        }
    )
    folders = [project.root / name for name in ("", "a", "b", "c", "d")]
    for folder, expected in zip(folders, ask([(None, folder) for folder in folders])):
        above = folders_above(str(folder))
        assert {" ".join(each) for each in Resolver(above).resolve(find_config(above).queries).listed} == expected


@pytest.mark.parametrize(
    ("queries", "verdicts"),
    [
        ("chrome >= 110", [True, False]),
        ("chrome >= 110, extends absent", [None, False]),  # it can only add browsers
        ("chrome >= 110, not extends absent", [True, None]),  # it can only take some away
        ("chrome >= 110 and extends absent", [True, None]),
        ("extends absent and chrome >= 120", [True, True]),
        ("chrome >= 110, extends absent, not chrome < 120", [None, None]),
        ("chrome >= 110, not > 1% in my stats, chrome 111", [True, False]),
        ("chrome >= 120, current node", [True, True]),  # the data has no CSS for Node.js
        ("maintained node versions", [None, None]),
        ("op_mini all", [None, None]),
        ("chrome 100 and firefox 100", [None, None]),
        ("op_mob >= 60", [None, None]),  # the package lists only version 80
    ],
)
def test_an_unresolved_part_leaves_doubt_only_where_it_could_change_the_answer(queries, verdicts):
    target = browserslist_target([queries], [])
    assert [target.verdict(status) for status in (HAS, NESTING)] == verdicts
    assert verdicts[0] is not None or "--target" in target.doubt(HAS)


@pytest.mark.parametrize("query", ["chrome >= 999", "chrome 999", "chrome 998-999"])
def test_a_version_newer_than_the_data_keeps_what_works_and_doubts_the_rest(query):
    target = browserslist_target([query], [])
    assert (target.verdict(HAS), target.verdict(NOT_IN_CHROME)) == (True, None)
    assert "the data ends at Chrome" in target.doubt(NOT_IN_CHROME)


@pytest.mark.parametrize("query", ["chrome > 999", "electron >= 999", "last 1 year"])
def test_a_browser_is_not_dropped_because_the_data_is_old(query, monkeypatch):
    monkeypatch.setenv("BROWSERSLIST_NOW", "2099-01-01")
    target = browserslist_target([f"safari 27, {query}"], [])
    assert target.verdict(HAS) is True
    assert target.verdict(STORE.key("css.properties.hanging-punctuation.last").status) is not True
    assert "chrome" in target.possible


@pytest.mark.parametrize(
    ("module", "safari"),
    [
        ("module.exports = ['safari 15'];", "15"),
        ("/* Ours */\r\nexport default { defaults: ['safari 14'], 'production': [`safari 13`] }", "13"),
        ("module.exports = ['safari 15'].concat(['safari 9'])", None),
        ("module.exports = ['safari 15']\n  .concat(['safari 9'])", None),
        ("const list = ['safari 15']; list.push('safari 9'); module.exports = list", None),
        ("module.exports = [`safari ${floor}`]", None),
        ("module.exports = [...require('./base'), 'safari 15']", None),
        ("module.exports = ['extends @acme/browserslist-config']", None),
        ("module.exports = " + "[" * 5000, None),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_shared_config_is_read_only_if_it_is_a_plain_literal(project, module, safari):
    project.write({".browserslistrc": "extends @acme/browserslist-config", f"{SHARED}/lib/main.js": module})
    project.write({f"{SHARED}/package.json": {"main": "lib/main"}})
    target = Project().target(STORE)
    assert (target.floors.get("safari"), bool(target.unresolved)) == (safari, safari is None)


@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=6).filter(lambda words: len("".join(words)) < 9000))
def test_any_words_give_a_target_whose_bounds_hold(words):
    selection = Resolver([]).resolve([" ".join(words)])
    assert selection.certain <= selection.listed <= selection.possible
    assert browserslist_target([" ".join(words)], []).label
