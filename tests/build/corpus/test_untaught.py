"""Recent features are taught, or have a reason why not."""

import pytest

from build.corpus.guides import read_guides
from build.corpus.untaught import is_worth_teaching, read_reasons, report, untaught
from build.corpus.written import LIBRARY
from build.sources.npm import read_json


def feature(baseline=False, since="", support=(), **more):
    status = {"baseline": baseline, "baseline_low_date": since, "support": dict.fromkeys(support, "1")}
    return {"kind": "feature", "status": status, **more}


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        (feature("low", "2026-01-13"), True),
        (feature("high", "≤2018-10-02"), False),
        (feature(support=["chrome", "safari"]), True),
        (feature(support=["chrome", "edge", "chrome_android"]), False),
        (feature(support=["chrome", "safari"], discouraged={}), False),
        ({"kind": "moved"}, False),
    ],
)
def test_recent_and_two_engine_features_count(entry, expected):
    assert is_worth_teaching(entry) == expected


def test_a_new_feature_is_named_in_the_report():
    assert "teleport: teach it" in report({"teleport": feature("low", "2027-01-01")}, [])


def test_at_most_forty_are_untaught_and_each_has_a_reason():
    missing = untaught(read_json("web-features/data.json")["features"], read_guides(LIBRARY))
    assert missing == sorted(id_ for id_, reason in read_reasons().items() if reason)
    assert len(missing) <= 40
