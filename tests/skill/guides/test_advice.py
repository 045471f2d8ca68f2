"""What `retrieve` says around a guide, for a project's target."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skill import api
from skill.cli import main
from skill.compat.store import Store
from skill.compat.targets import parse_target
from skill.guides.advice import fallback_advice, short_name
from skill.project.settings import given_target
from skill.tables import pack

STORE = Store()
ALL_KEYS = STORE.all_keys()
CHROMIUM_ONLY = "api.USB"
GUIDES = {  # compat keys and flags
    "card": ("css.properties.display.grid css.selectors.has", ""),
    "usb": (CHROMIUM_ONLY, ""),
    "extra": (f"css.selectors.has {CHROMIUM_ONLY}", ""),
    "trial": ("css.selectors.has", "origin-trial"),
    "everything": (f"{CHROMIUM_ONLY} {' '.join(ALL_KEYS[::400])}", "origin-trial"),
    "plain": ("", ""),
}
LARGEST_TEXT = "x" * 8399 + "\n"


@pytest.fixture(autouse=True)
def repo(tmp_path, monkeypatch):
    root = tmp_path / "repo"
    (root / ".git").mkdir(parents=True)
    (root / "src").mkdir()
    monkeypatch.chdir(root / "src")
    return root


@pytest.fixture
def retrieve(tmp_path, capsys):
    catalogue = "\n".join(f"{id_}\tui\tText\t\t\t{keys}\t{flags}\t{id_}" for id_, (keys, flags) in GUIDES.items())
    texts = {**dict.fromkeys(GUIDES, b"# Title\n"), "everything": LARGEST_TEXT.encode()}
    parts = {"catalogue": {"guides": catalogue.encode()}, "texts": texts, "outlines": dict.fromkeys(GUIDES, b"")}
    (tmp_path / "index.bin").write_bytes(pack(parts))

    def run(*args):
        code = main(["retrieve", *args, "--data", str(tmp_path)])
        return code, *capsys.readouterr()

    return run


def test_retrieve_says_which_fallbacks_the_target_needs(retrieve, repo, tmp_path):
    assert retrieve("card")[1].endswith("\nYour target, Baseline widely available (default): no fallback is needed.\n")
    (repo / ".mwgrc").write_text('{"baseline": 2022}')
    advice = "Your target, Baseline 2022 (.mwgrc): add the fallback for has (Firefox <121). The rest needs none.\n"
    assert retrieve("card")[1] == f"<!-- guide:card -->\n# Title\n\n{advice}"
    given = retrieve("card", "--target", "safari 15")[1]
    assert "Safari 15 (--target): add the fallback for has (Safari <15.4)." in given
    assert api.retrieve("card", target="safari 15", data=tmp_path) == given


def test_a_discouraged_key_that_works_everywhere_needs_no_fallback():
    advice = fallback_advice(["api.Document.execCommand"], parse_target("widely", STORE), STORE)
    assert advice.endswith("no fallback is needed.\n")


def test_only_trials_and_single_engine_guides_open_with_a_warning(retrieve):
    openings = {id_: retrieve(id_)[1].splitlines()[1] for id_ in ("usb", "trial", "extra")}
    assert openings["usb"].startswith("> Warning: this guide's main feature works only in Chromium.")
    assert openings["trial"].startswith("> Warning: this guide's main feature is an origin trial.")
    assert openings["extra"] == "# Title"


@pytest.mark.parametrize(("switch", "withheld"), [("allowOriginTrials", "trial"), ("allowVolatileFeatures", "usb")])
def test_a_switch_set_to_false_withholds_only_its_guides(retrieve, repo, switch, withheld):
    (repo / ".mwgrc").write_text(json.dumps({switch: False}))
    code, out, err = retrieve("trial", "usb", "card")
    assert (code, out.count("<!-- guide:"), err.count("\n")) == (1, 2, 1)
    assert f"{withheld} is withheld" in err and f"sets {switch} to false" in err and withheld not in out
    (repo / ".mwgrc").write_text(json.dumps({switch: True}))
    assert retrieve(withheld)[0] == 0


def test_a_guide_without_keys_reads_no_settings(retrieve, repo):
    (repo / ".mwgrc").write_text("not JSON")
    assert retrieve("plain") == (0, "<!-- guide:plain -->\n# Title\n", "")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("package.json", '{"browserslist": ["defaults"],}'),
        ("package.json", '{"dependencies": {"next": "14",}}'),
        ("package.json", '{"browserslist": 5}'),
        (".mwgrc", "not JSON"),
        (".mwgrc", '{"baseline": "wildly"}'),
        (".browserslistrc", "\0"),
        (".browserslistrc", "safary 16"),
        (".browserslistrc", "extends browserslist-config-absent"),
    ],
)
def test_a_broken_config_costs_one_line_and_never_the_guide(retrieve, repo, name, content):
    (repo / name).write_text(content)
    code, out, err = retrieve("card")
    guide, line = out.split("\n\n")
    assert (code, guide, err, line.count("\n")) == (0, "<!-- guide:card -->\n# Title", "", 1)
    assert "can't tell, so keep the fallback" in line
    assert retrieve("trial")[0] == 0


def test_a_sure_gap_is_named_beside_an_unsure_one():
    advice = fallback_advice(
        ["css.selectors.has", "css.selectors.hover"], given_target("safari 15, extends x", STORE), STORE
    )
    assert advice.endswith("add the fallback for has (Safari <15.4). Can't tell for 1 more; `compat` says why.\n")


def test_the_largest_guide_still_prints_whole(retrieve):
    out = retrieve("everything")[1]
    assert LARGEST_TEXT in out and "Warning" in out and "Your target" in out
    assert len(out.encode()) < 9000


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([*ALL_KEYS[::50], "no.such.key"]), min_size=1, max_size=40))
def test_advice_stays_under_300_bytes(keys):
    target = given_target("since 2015, > 1%, extends x", STORE)
    assert len(fallback_advice(keys, target, STORE).encode()) < 299


def test_a_long_key_is_shortened_without_cutting_a_word():
    key = "api.EventTarget.addEventListener.options_parameter.options_signal_parameter"
    assert short_name(key) == "EventTarget.addEventListener.options_signal_parameter"


@pytest.mark.parametrize(
    ("key", "words"),
    [("api.HTMLMediaElement.srcObject", "it has only part of"), ("css.properties.field-sizing", "it lacks")],
)
def test_partial_support_in_an_example_is_not_called_lacking(key, words):
    store = Store()
    assert words in fallback_advice(["html.elements.video"], parse_target("chrome 120", store), store, [key])
