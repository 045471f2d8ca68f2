"""`compat` against the web-features package, read here with none of the product's code."""

import json

import pytest
from command_line import ROOT
from hypothesis import given, settings
from hypothesis import strategies as st

from skill.cli import main
from skill.compat.answer import Answer
from skill.compat.lookup import Lookup
from skill.compat.reply import Reply
from skill.compat.store import Store
from skill.compat.targets import parse_target
from skill.errors import SkillError
from skill.tables import pack

PACKAGE = ROOT / "node_modules/web-features"
STORE = Store()
LOOKUP = Lookup(STORE)


def reply(typed):
    return Reply(typed, parse_target("widely", STORE), STORE, lambda keys, features: [])


@pytest.fixture(scope="module")
def source():
    return json.loads((PACKAGE / "data.json").read_bytes())


@pytest.fixture
def compat(tmp_path, monkeypatch, capsys):
    """Runs the command in an empty repository, on a baked folder with two guides and no compat.bin."""
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(tmp_path)
    catalogue = "menu\tui\tA menu\t\tpopover\t\t\tmenu\ntip\tui\tA tip\t\t\thtml.global_attributes.popover\t\ttip"
    (tmp_path / "index.bin").write_bytes(pack({"catalogue": {"guides": catalogue.encode()}}))

    def run(*args):
        code = main(["compat", *args, "--data", str(tmp_path)])
        return code, *capsys.readouterr()

    return run


def test_every_feature_prints_the_sources_fields_and_names_a_browser_when_it_fails(source):
    target = parse_target("widely", STORE)
    for id_, feature in source["features"].items():
        found = LOOKUP.find(id_)
        if feature["kind"] != "feature":
            assert [entry.id for entry in found] == feature.get("redirect_targets", [feature.get("redirect_target")])
            continue
        fields = Answer(found[0], target, STORE, lambda keys, features: []).fields()
        assert (fields["name"], fields["baseline"]) == (feature["name"], feature["status"]["baseline"])
        assert (fields["support"], fields["discouraged"]) == (found[0].status.support, "discouraged" in feature)
        assert fields["meets_target"] != bool(fields["needs_fallback_in"]) or fields["discouraged"], id_


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Popover", "popover"),
        (":has()", "css.selectors.has"),
        ("<dialog>", "html.elements.dialog"),
        ("anchor-name", "css.properties.anchor-name"),
        ("AbortSignal.any", "api.AbortSignal.any_static"),
        ("abortsignal.any([a, b])", "api.AbortSignal.any_static"),
        ("Object.groupBy", "javascript.builtins.Object.groupBy"),
        ("Array.prototype.at()", "javascript.builtins.Array.at"),
        ("masonry", "grid-lanes"),
        ("container queries", "container-queries"),
        ("`text-wrap: balance;`", "css.properties.text-wrap.balance"),
        ("height: calc-size(auto, size)", "css.types.calc-size"),
        ("@media (prefers-color-scheme: dark)", "css.at-rules.media.prefers-color-scheme"),
        ("@container style()", "css.at-rules.container.style_queries_for_custom_properties"),
        ("@container scroll-state(stuck: top)", "css.at-rules.container.scroll-state_queries.stuck"),
        ('<input type="date">', "html.elements.input.type_date"),
        ('<img loading="lazy">', "html.elements.img.loading"),
        ("dialog.showModal()", "api.HTMLDialogElement.showModal"),
        ("navigator.clipboard.writeText", "api.Clipboard.writeText"),
        ("window.fetch", "api.fetch"),
        ("100dvh", "css.types.length.viewport_percentage_units_dynamic"),
        ("dvh", "css.types.length.viewport_percentage_units_dynamic"),
        ("??", "nullish-coalescing"),
    ],
)
def test_it_reads_what_a_developer_types(typed, meant):
    assert [answer.entry.id for answer in reply(typed).answers] == [meant]


@pytest.mark.parametrize("typed", ["a.b.c", "(", ":", "<>", "@", "display: sideways", "<input type=nonsense>", "zzqx"])
def test_an_unknown_name_gets_no_other_features_verdict(compat, typed):
    code, out, err = compat(typed)
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert err.startswith("modern-web: No feature")


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.text("ab.:@<>(){}[]&?#=-_ \"'é0\0", min_size=1, max_size=12))
def test_any_text_finds_something_or_is_refused(typed):
    try:
        assert reply(typed).as_text()
    except SkillError as error:
        assert "\n" not in str(error)


def test_the_text_gives_status_versions_verdict_and_data(compat):
    assert compat(":has()", "--target", "safari 15, chrome 110")[1].splitlines() == [
        "css.selectors.has (in has): Baseline widely available since 2026-06-19",
        "First versions: Chrome 105, Edge 105, Firefox 121, Safari 15.4, iOS 15.4.",
        "Target Chrome 110, Safari 15 (--target): needs a fallback in Safari before 15.4.",
        f"Data: web-features {STORE.about('version')}, {STORE.about('date')}",
    ]


def test_json_has_the_verdict_and_the_guides(compat):
    answer = json.loads(compat("popover", "--json", "--target", "newly")[1])
    assert (answer["meets_target"], answer["guides"]) == (True, ["tip", "menu"])
    assert json.loads(compat("popover", "--json", "--target=2023")[1])["meets_target"] is False


def test_a_feature_names_the_keys_that_its_status_hides(compat):
    answer = json.loads(compat("anchor-positioning", "--json", "--target", "chrome 125")[1])
    assert answer["meets_target"] is False
    assert "css.properties.anchor-name" in answer["keys_that_differ"]
    assert "keys are Baseline, such as css." in compat("anchor-positioning")[1]


def test_an_ambiguous_name_lists_candidates_and_no_verdict(compat):
    answer = json.loads(compat("text-wrap-style", "--json")[1])
    assert answer["meets_target"] is None
    assert [entry["id"] for entry in answer["candidates"]] == ["text-wrap", "text-wrap-balance", "text-wrap-pretty"]
    assert "  html.elements.img.fetchpriority: " in compat("fetchpriority")[1]


def test_a_discouraged_feature_is_never_recommended(compat):
    assert "avoid it: it is discouraged" in compat("document.write")[1]


@pytest.mark.parametrize(
    ("args", "cause"),
    [([], "Give a feature"), (["has", "--jsno"], "Did you mean --json?"), (["x" * 300], "at most 200 characters")],
)
def test_wrong_usage_is_named(compat, args, cause):
    code, _, err = compat(*args)
    assert code == 2 and cause in err
