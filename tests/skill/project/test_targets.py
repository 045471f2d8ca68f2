"""Where a project's target comes from, through the commands."""

import pytest

from skill.compat.store import Store
from skill.errors import UsageError
from skill.project.settings import Project, given_target

STORE = Store()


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
    assert given_target(typed, STORE).label == label


@pytest.mark.parametrize(
    "typed",
    [
        "wide",
        "safari",
        "safary 16",
        "defaults, safary 16",
        "not dead",
        "> 1% in zz",
        "1999",
        "2999",
        ",",
        "chrome ²",
        "chrome 1..2",
    ],
)
def test_a_bad_target_is_refused(typed):
    with pytest.raises(UsageError):
        given_target(typed, STORE)


def test_versions_compare_as_numbers():
    has = STORE.key("css.selectors.has").status
    floors = ("safari 15", "safari 15.4", "safari 15.10", "chrome 99", "chrome 105.0")
    assert [given_target(floor, STORE).is_met(has) for floor in floors] == [False, True, True, False, True]


def test_the_nearest_config_wins_and_mwgrc_goes_first_in_its_folder(project):
    (project.root.parent / ".mwgrc").write_text('{"baseline": 2020}')
    project.enter("packages/app/src")
    assert project_target() == ("Baseline widely available", "default")
    project.write({"package.json": {"browserslist": ["safari >= 16"]}, "packages/app/package.json": {"name": "app"}})
    project.write({".mwgrc": {"allowOriginTrials": True}})
    assert project_target() == ("Safari 16", "package.json")
    project.write({".mwgrc": '\ufeff{\r\n"Baseline": 2024\r\n}\r\n'})
    assert project_target() == ("Baseline 2024", ".mwgrc")
    project.write(
        {"packages/app/.browserslistrc": "\ufeff# Ours\r\n\r\nChrome >= 110 # why\r\n[test]\r\nchrome 50\r\n"}
    )
    assert project_target() == ("Chrome 110", ".browserslistrc")
    assert project.targets()["file"] == str(project.root / "packages/app/.browserslistrc")
    assert Project(str(project.root)).target(STORE).label == "Baseline 2024"


@pytest.mark.parametrize(
    ("config", "feature", "lacking"),
    [
        ("> 0.5%, last 2 versions, not dead", "position-area", "chrome"),
        (">0.2%, not dead, not op_mini all", "nesting", "chrome"),
        ("baseline widely available on 2025-10-20", "nesting", "safari"),
        ("defaults, safari >= 15", ":has()", "safari"),
        ("electron >= 22", "nesting", "chrome"),
        ("last 2.5 years", "field-sizing", "firefox"),
        ("supports es6-module", ":has()", "edge"),
        ("extends browserslist-config-ours", ":has()", "samsunginternet_android"),
        ("chrome >= 100, and_chr >= 100", "api.Window.showOpenFilePicker", "chrome_android"),
        ("last 1 chrome version, ie 11", "css.properties.aspect-ratio", "ie"),
        ("last 2 android versions", "api.Notification", "webview_android"),
    ],
)
def test_a_real_browserslist_never_gives_a_false_use_it(project, config, feature, lacking):
    project.write({".browserslistrc": config, "node_modules/browserslist-config-ours/index.json": ["samsung 19"]})
    answer = project.compat(feature)
    assert answer["meets_target"] is False and lacking in answer["needs_fallback_in"]
    assert project.targets()["unresolved"] == []
    assert project.compat("css.properties.color")["meets_target"] is True


def test_the_date_of_a_baseline_query_counts(project):
    project.write({".browserslistrc": "baseline widely available on 2025-10-20"})
    assert project.targets()["browsers"] == {
        **dict.fromkeys(("chrome", "chrome_android", "edge"), "111"),
        **dict.fromkeys(("firefox", "firefox_android"), "112"),
        **dict.fromkeys(("safari", "safari_ios"), "16.4"),
    }


def test_variables_choose_the_section_the_file_or_the_queries(project, monkeypatch):
    sections = "chrome 100\n[production]\nchrome 101\n[modern staging]\nchrome 102\n"
    project.write({".browserslistrc": sections, "config/browsers": "chrome 103"})
    seen = [project.targets()["browsers"]["chrome"]]
    for name, value in [
        ("NODE_ENV", "test"),
        ("BROWSERSLIST_ENV", "staging"),
        ("BROWSERSLIST_CONFIG", "config/browsers"),
        ("BROWSERSLIST", "chrome 104"),
    ]:
        monkeypatch.setenv(name, value)
        seen.append(project.targets()["browsers"]["chrome"])
    assert seen == ["101", "100", "102", "103", "104"]
    assert project.targets()["source"] == "BROWSERSLIST"


def test_browsers_without_data_are_named_apart_from_the_verdict(project):
    project.write({".browserslistrc": "chrome 120, op_mini all"})
    answer = project.compat(":has()")
    assert (answer["meets_target"], project.targets()["no_data"]) == (True, ["op_mini"])
    assert "Opera Mini" in answer["notes"][0]


def test_what_is_unresolved_gives_null_and_says_why_and_what_to_pass(project):
    project.write({".browserslistrc": "chrome 120\nextends browserslist-config-absent"})
    assert project.compat(":has()")["meets_target"] is None
    text = project.run("compat", ":has()")[1]
    assert "can't tell" in text and "isn't installed" in text and "Pass --target" in text
    assert project.compat(":has()", "--target", "chrome 120")["meets_target"] is True


def test_two_browserslists_in_a_folder_leave_doubt_only_where_they_disagree(project):
    project.write({".browserslistrc": "chrome 110", "package.json": {"browserslist": "chrome 100"}})
    target = Project().target(STORE)
    keys = ("css.selectors.hover", "css.selectors.has", "css.selectors.nesting")
    assert [target.verdict(entry.status) for entry in STORE.keys(keys)] == [True, None, False]
    assert target.unresolved == ["package.json"]


def test_targets_prints_the_file_the_section_and_each_floor(project):
    project.write({"package.json": {"browserslist": {"production": ["ios 15.6", "op_mini all", "extends x"]}}})
    assert project.run("targets")[1].splitlines()[:4] == [
        f"Source: {project.root / 'package.json'} [production]",
        "  iOS 15.6 and later",
        "The verdict leaves out browsers that have no data: Opera Mini.",
        "Not resolved: 'extends x' isn't installed.",
    ]
    code, _, err = project.run("targets", "defaults")
    assert code == 2 and "after --target" in err


def test_mwgrc_takes_any_target(project):
    project.write({".mwgrc": {"baseline": "ios 15.2-15.3, electron 22"}})
    assert project_target() == ("Chrome 108, iOS 15.2", ".mwgrc")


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
        ("package.json", '{"browserslist": ["defaults"],}', "bad JSON"),
        ("package.json", '{"browserlist": ["defaults"]}', "should be spelt"),
        (".browserlistrc", "defaults", "should be spelt"),
        (".browserslistrc", "chrome 100\n" * 2000, "longer than"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_setting_is_named_with_its_file(project, name, content, cause):
    project.write({name: content})
    with pytest.raises(UsageError) as refusal:
        project_target()
    assert cause in str(refusal.value) and name in str(refusal.value)
