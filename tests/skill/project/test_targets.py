"""Where a target comes from, and what `retrieve` says with it."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skill import api
from skill.cli import main
from skill.compat.browsers import NAMES
from skill.compat.store import Store
from skill.compat.targets import parse_target
from skill.errors import UsageError
from skill.guides.advice import fallback_advice
from skill.project.browserslist import browserslist_target
from skill.project.settings import Project
from skill.tables import pack

STORE = Store()
ALL_KEYS = sorted(STORE.table.items("keys"))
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


def project_target():
    target = Project().target(STORE)
    return target.label, target.source


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("WIDELY", "Baseline widely available"),
        ("baseline newly-available", "Baseline newly available"),
        ("2024", "Baseline 2024"),
        ("Safari 16, chrome >= 110,", "Chrome 110, Safari 16"),
        ("ios 17, iOS Safari 16.4+", "iOS 16.4"),
    ],
)
def test_target_spellings(typed, label):
    assert parse_target(typed, STORE).label == label


@pytest.mark.parametrize(
    "typed", ["wide", "safari", "safary 16", "ie 11", "1999", "2999", ",", "chrome ²", "chrome 1..2"]
)
def test_a_bad_target_is_refused(typed):
    with pytest.raises(UsageError):
        parse_target(typed, STORE)


def test_versions_compare_as_numbers():
    has = STORE.key("css.selectors.has").status
    floors = ("safari 15", "safari 15.4", "safari 15.10", "chrome 99", "chrome 105.0")
    assert [parse_target(floor, STORE).is_met(has) for floor in floors] == [False, True, True, False, True]


def test_mwgrc_goes_before_browserslist_and_the_search_stops_at_the_root(repo):
    (repo.parent / ".mwgrc").write_text('{"baseline": 2020}')
    assert project_target() == ("Baseline widely available", "default")
    (repo / "package.json").write_text('{"browserslist": {"production": ["safari >= 16"], "development": ["ff 120"]}}')
    (repo / "src/package.json").write_text('{"name": "inner"}')
    (repo / ".mwgrc").write_text('{"allowOriginTrials": true}')
    assert project_target() == ("Safari 16", "package.json")
    (repo / ".browserslistrc").write_bytes(b"\xef\xbb\xbf# Ours\r\n\r\nChrome >= 110 # why\r\n[test]\r\nchrome 50\r\n")
    assert project_target() == ("Chrome 110", ".browserslistrc")
    (repo / ".mwgrc").write_bytes(b'\xef\xbb\xbf{\r\n"Baseline": 2024\r\n}\r\n')
    assert project_target() == ("Baseline 2024", ".mwgrc")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        (".mwgrc", '{\n"baseline": widely}', ".mwgrc:2:13: bad JSON"),
        (".mwgrc", "[" * 100_000, "bad JSON"),
        (".mwgrc", "[]", "must hold a JSON object"),
        (".mwgrc", '{"baselin": 2024}', "unknown key 'baselin'. Did you mean baseline?"),
        (".mwgrc", '{"allowOriginTrial": true}', "Did you mean allowOriginTrials?"),
        (".mwgrc", '{"baseline": "wildly"}', "Can't read the target 'wildly'"),
        (".mwgrc", '{"baseline": true}', "baseline can't be True"),
        (".mwgrc", '{"allowOriginTrials": "no"}', "must be true or false"),
        (".mwgrc", "{\0}\0", "isn't UTF-8"),
        (".mwgrc", " " * 1_000_001, "larger than"),
        ("package.json", '{"browserslist": 5}', "must be a list"),
        (".browserslistrc", "chrome 100\n" * 2000, "longer than"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_setting_is_named_with_its_file(repo, name, content, cause):
    (repo / name).write_text(content)
    with pytest.raises(UsageError) as refusal:
        project_target()
    assert cause in str(refusal.value) and name in str(refusal.value)


@pytest.mark.parametrize(
    ("queries", "label"),
    [
        ("chrome > 109, safari 16.4, ios_saf 15.2-15.3, not dead", "Chrome 110, Safari 16.4, iOS 15.2"),
        ("safari >= 15 or firefox >= 100, not safari < 16", "Firefox 100, Safari 16"),
        ("chrome >= 90 and since 2023", "Chrome 109"),
        ("baseline 2023 with downstream, not dead, maintained node versions", "Baseline 2023"),
        ("chrome >= 999, not ie 11", "Chrome 999"),
    ],
)
def test_browserslist_queries_give_floors(queries, label):
    target = browserslist_target([queries], STORE)
    assert (target.label, target.notes) == (label, [])


def test_last_versions_count_back_from_the_data():
    floors = browserslist_target(["last 2 versions"], STORE).floors
    assert floors == {browser: list(STORE.releases(browser))[-2] for browser in NAMES}
    majors = [version for version in STORE.releases("safari") if "." not in version]
    assert browserslist_target(["last 2 Safari major versions"], STORE).floors == {"safari": majors[-2]}


def test_usage_queries_get_a_note_and_no_guess():
    mixed = browserslist_target(["> 0.5%", "safari >= 16", "ie 11"], STORE)
    assert mixed.floors == {"safari": "16"}
    assert mixed.notes == ["Not checked: '> 0.5%' needs usage data; 'ie 11' has no Baseline data."]
    alone = browserslist_target(["defaults"], STORE)
    assert alone.label == "Baseline widely available"
    assert "needs usage data" in alone.notes[0] and "default target applies" in alone.notes[1]


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.dictionaries(st.sampled_from(list(NAMES)), st.integers(1, 200).map(str), min_size=1))
def test_floors_mean_the_same_as_a_target_and_as_a_browserslist(floors):
    queries = [f"{browser} >= {version}" for browser, version in floors.items()]
    assert parse_target(", ".join(queries), STORE).floors == browserslist_target(queries, STORE).floors == floors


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
    assert retrieve("card")[0] == 1


def test_the_largest_guide_still_prints_whole(retrieve):
    out = retrieve("everything")[1]
    assert LARGEST_TEXT in out and "Warning" in out and "Your target" in out
    assert len(out.encode()) < 9000


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([*ALL_KEYS[::50], "no.such.key"]), min_size=1, max_size=40))
def test_advice_stays_under_300_bytes(keys):
    target = browserslist_target(["since 2015", "> 1%"], STORE)
    assert len(fallback_advice(keys, target, STORE).encode()) < 299
