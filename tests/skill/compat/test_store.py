"""compat.bin against web-features and MDN's data, read here with none of the product's code, and its formats."""

import json
import shutil

import pytest
from command_line import ROOT, error_line, run

from build import compat as refresh
from build.sources import browserslist_table, replacements_table
from skill.compat.store import Store
from skill.compat.targets import parse_target
from skill.errors import SkillError
from skill.folders import DATA
from skill.tables import Table, pack

STORE = Store()
FORMAT_ONE = ROOT / "tests/stored/compat-format-1"
FLOORS = {"safari": "16.4", "chrome": "110", "firefox_android": "115", "samsunginternet_android": "19", "ie": "11"}


def package_data(name):
    return json.loads((ROOT / "node_modules" / name / "data.json").read_bytes())


def numbers(version):
    return [*map(int, version.lstrip("≤").split(".")), 0][:2]


def fully_supported_since(statements, floor):
    """Some plain statement covers the floor, and some plain statement is still in force."""
    plain = [
        statement
        for statement in (statements if isinstance(statements, list) else [statements])
        if statement["version_added"] not in (False, "preview")
        and not {"flags", "prefix", "alternative_name", "partial_implementation"} & set(statement)
    ]
    ends = [statement.get("version_removed", "preview").replace("preview", "9999") for statement in plain]
    covers = [numbers(s["version_added"]) <= numbers(floor) < numbers(end) for s, end in zip(plain, ends)]
    return any(covers) and "9999" in ends, any(cover and end == "9999" for cover, end in zip(covers, ends))


def test_every_keys_verdict_agrees_with_mdn():
    targets = {browser: parse_target(f"{browser} {floor}", STORE) for browser, floor in FLOORS.items()}
    source, checked = package_data("@mdn/browser-compat-data"), []

    def walk(path, node, above):
        if "__compat" in node:
            status, own = STORE.key(path).status, node["__compat"]["support"]
            above = {b: [*above[b], fully_supported_since(own[b], FLOORS[b])] for b in FLOORS}
            for browser, target in targets.items():
                may_be, surely = map(all, zip(*above[browser]))  # they differ only where support was interrupted
                assert surely <= target.is_met(status) <= may_be, (path, browser)
            checked.append(path)
        for name in node.keys() - {"__compat"}:
            walk(f"{path}.{name}", node[name], above)

    for root in ("api", "css", "html", "javascript", "svg", "mathml"):
        walk(root, source[root], {browser: [] for browser in FLOORS})
    assert len(checked) > 17_000


def test_every_baseline_status_is_that_of_web_features():
    widely, year = parse_target("widely", STORE), parse_target("2022", STORE)
    features = {id_: each for id_, each in package_data("web-features")["features"].items() if "status" in each}
    for id_, feature in features.items():
        by_key = feature["status"].get("by_compat_key", {})
        assert sorted(STORE.keys_of(id_)) == sorted(by_key)
        for entry, status in zip([STORE.feature(id_), *STORE.keys(by_key)], [feature["status"], *by_key.values()]):
            low_date = status.get("baseline_low_date", "")
            assert (entry.status.baseline or False, entry.status.low_date) == (status["baseline"], low_date)
            assert widely.verdict(entry.status) is (status["baseline"] == "high")
            assert year.verdict(entry.status) is (bool(status["baseline"]) and low_date.lstrip("≤") < "2023")


def test_keys_are_found_by_parent_by_name_and_by_spelling():
    assert "css.properties.gap.flex_context" in STORE.children("css.properties.gap")
    assert "css.properties.gap" in STORE.children("css.properties")
    assert STORE.keys_named("SHOWMODAL") == ["api.HTMLDialogElement.showModal"]
    assert "api.AbortSignal.any_static" in STORE.keys_named("any")
    assert STORE.keys_spelled("word-wrap") == ["css.properties.overflow-wrap"]
    assert not STORE.has_key("css.properties.colour") and STORE.key("api.Document.write").deprecated


def test_a_prefixed_name_has_its_own_support_and_its_values_share_it():
    safari, key = parse_target("safari 16", STORE), "css.properties.user-select.none"
    assert safari.verdict(STORE.key(key).status) is False
    assert safari.verdict(STORE.spelled(key, "-webkit-user-select").status) is True
    assert STORE.spelled(key, "-o-user-select") is None


@pytest.mark.parametrize(
    ("feature", "target", "verdict"),
    [
        ("paint-order", "firefox 59", False),
        ("paint-order", "firefox 60", None),  # it is there by 66
        ("paint-order", "firefox 66", True),
        ("nesting", "chrome 115", False),  # in part
        ("nesting", "samsung 25", True),
        ("nesting", "samsung 24", False),
        ("flexbox", "edge 1", True),  # Edge began at 12
        ("structured-clone", "node 16", False),
        ("nesting", "node 22", None),
    ],
)
def test_a_verdict_has_three_values(feature, target, verdict):
    assert parse_target(target, STORE).verdict(STORE.feature(feature).status) is verdict


def test_what_a_later_version_removed_is_not_recommended():
    status = STORE.key("api.SharedStorage").status
    assert status.removed and parse_target("chrome 130", STORE).verdict(status) is False


def test_a_format_one_file_still_opens_whole(tmp_path):
    old = Store(str(FORMAT_ONE))
    assert len(old.all_keys()) == len(Table(str(FORMAT_ONE / "compat.bin")).items("keys")) > 30
    assert "html.global_attributes.popover" in old.keys_of("popover")
    assert old.keys_named("has") == ["css.selectors.has"]
    assert old.feature("paint-order").status.support["firefox"] == "≤66"
    assert old.alternatives(old.feature("document-write")) is not None
    shutil.copy(FORMAT_ONE / "compat.bin", tmp_path)
    shutil.copy(f"{DATA}/index.bin", tmp_path)
    for target, verdict in {"safari 15": False, "safari 16": True, "samsung 25": None, "2023": True}.items():
        done = run("compat", ":has()", "--json", "--target", target, "--data", tmp_path)
        assert json.loads(done.stdout)["meets_target"] is verdict


def test_damaged_or_newer_data_is_refused(tmp_path):
    (tmp_path / "compat.bin").write_bytes((ROOT / "data/compat.bin").read_bytes()[:-1])
    assert "is damaged" in error_line(run("targets", "--data", tmp_path), 1)
    with pytest.raises(SkillError, match="has format 3, and this release reads 1 and 2"):
        Store(content=pack({"about": {"format": b"3"}}))


def test_the_baked_data_is_of_the_pinned_versions():
    pinned = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]
    assert [STORE.about("version"), STORE.about("mdn_version")] == [pinned[name] for name in refresh.PACKAGES[:2]]
    baked = Table(f"{DATA}/browserslist.bin").require("about", "versions").decode()
    assert baked == ", ".join(f"{name} {pinned[name]}" for name in browserslist_table.PACKAGES)
    assert replacements_table.bake(STORE) == (ROOT / "data/replacements.bin").read_bytes()


@pytest.mark.slow
def test_a_refresh_gives_the_committed_tables_and_lists_the_guides_whose_advice_changes(tmp_path, capsys):
    (tmp_path / "guides").mkdir()
    for name, key in {"parent": "css.selectors.has", "grid": "css.properties.display.grid"}.items():
        (tmp_path / f"guides/{name}.md").write_text(f"---\ncompat-keys: [{key}]\n---\n# {name}\n\nText.\n")
    shutil.copy(FORMAT_ONE / "compat.bin", tmp_path)
    assert refresh.main(["--out", str(tmp_path), "--guides", str(tmp_path / "guides")]) == 0
    changes = [line for line in capsys.readouterr().out.splitlines() if " -> " in line]
    assert changes == ["grid: css.properties.display.grid: not in the data -> no fallback"]
    assert (tmp_path / "compat.bin").read_bytes() == (ROOT / "data/compat.bin").read_bytes()
    assert browserslist_table.bake(browserslist_table.read_source()) == (ROOT / "data/browserslist.bin").read_bytes()
