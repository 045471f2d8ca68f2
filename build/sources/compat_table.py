"""Turn the data of web-features into the bytes of compat.bin."""

import html
import re
import zlib
from collections import defaultdict
from typing import Any

from skill.compat.browsers import NAMES
from skill.compat.lookup import plain
from skill.compat.store import FORMAT
from skill.errors import SkillError
from skill.tables import pack

CREDIT = "web-features, by the W3C WebDX Community Group and contributors, from MDN's browser-compat-data. Apache-2.0."
MENTION = re.compile(r"<code>([^<]{1,60})</code>")


def status_record(status: dict[str, Any]) -> str:
    dates = [status.get("baseline_low_date", ""), status.get("baseline_high_date", "")]
    return "\t".join([status["baseline"] or "", *dates, *(status["support"].get(browser, "") for browser in NAMES)])


def describe_source(source: dict[str, Any], version: str) -> dict[str, str]:
    """The package carries no date, so its newest browser release dates it."""
    features = [feature for feature in source["features"].values() if feature["kind"] == "feature"]
    statuses = [s for f in features for s in (f["status"], *f["status"].get("by_compat_key", {}).values())]
    return {
        "format": FORMAT,
        "version": version,
        "credit": CREDIT,
        "date": max(release["date"] for browser in source["browsers"].values() for release in browser["releases"]),
        "widely_date": max(s["baseline_low_date"].lstrip("≤") for s in statuses if s["baseline"] == "high"),
    }


def bake(source: dict[str, Any], version: str) -> bytes:
    if set(source["browsers"]) != set(NAMES):
        raise SkillError(f"web-features now tracks {', '.join(source['browsers'])}. Update skill/compat/browsers.py.")
    numbers: dict[str, str] = {}  # thousands of keys share a status

    def number(status: dict[str, Any]) -> str:
        return numbers.setdefault(status_record(status), str(len(numbers)))

    names = ("features", "keys", "redirects", "discouraged", "names", "mentions", "releases")
    lists: dict[str, defaultdict[str, list[str]]] = {name: defaultdict(list) for name in names}
    members = {}
    for id_, feature in sorted(source["features"].items()):
        if feature["kind"] != "feature":
            lists["redirects"][id_] = feature.get("redirect_targets") or [feature["redirect_target"]]
            continue
        lists["features"][id_] = [number(feature["status"]), feature["name"]]
        by_key = feature["status"].get("by_compat_key", {})
        members[id_] = zlib.compress(" ".join(by_key).encode(), 9)
        for key, status in by_key.items():
            lists["keys"].setdefault(key, [number(status)]).append(id_)
        if "discouraged" in feature:
            lists["discouraged"][id_] = feature["discouraged"].get("alternatives", [])
        lists["names"][plain(feature["name"])].append(id_)
        mentions = [*map(html.unescape, MENTION.findall(feature["description_html"])), *feature.get("caniuse", [])]
        for mention in set(map(plain, mentions)) - {""}:
            lists["mentions"][mention].append(id_)
    for name, browser in source["browsers"].items():
        lists["releases"][name] = [f"{release['version']} {release['date']}" for release in browser["releases"]]
    parts = {part: {name: " ".join(words).encode() for name, words in lists[part].items()} for part in lists}
    parts["about"] = {name: value.encode() for name, value in describe_source(source, version).items()}
    parts["statuses"] = {number: record.encode() for record, number in numbers.items()}
    return pack({**parts, "members": members})
