"""Turn the data of the browserslist package into the bytes of browserslist.bin."""

import json
import shutil
import subprocess
from collections.abc import Iterable
from graphlib import TopologicalSorter
from itertools import chain, pairwise
from pathlib import Path
from typing import Any

from skill.errors import SkillError
from skill.project.browserslist.data import FORMAT, WORLD
from skill.tables import pack

from .npm import installed_version, package_file

PACKAGES = ["browserslist", "caniuse-lite", "baseline-browser-mapping", "electron-to-chromium", "node-releases"]
FIRST_EVERGREEN_ANDROID = 37
DAY_SECONDS = 86_400
BASELINE_NAMES = {  # baseline-browser-mapping's names, and browserslist's
    **{name: name for name in ("chrome", "edge", "firefox", "safari", "opera")},
    "chrome_android": "and_chr",
    "firefox_android": "and_ff",
    "safari_ios": "ios_saf",
    "webview_android": "android",
    "samsunginternet_android": "samsung",
    "opera_android": "op_mob",
    "qq_android": "and_qq",
    "uc_android": "and_uc",
    "kai_os": "kaios",
}

Json = dict[str, Any]


def read_source() -> Json:
    package_file("browserslist")
    node = shutil.which("node")
    if not node:
        raise SkillError("Node.js is needed to read the browserslist data.")
    script = Path(__file__).with_name("browserslist_data.cjs")
    return dict(json.loads(subprocess.run([node, script], stdout=subprocess.PIPE, check=True).stdout))


def words(items: Iterable[object]) -> bytes:
    return " ".join(map(str, items)).encode()


def with_desktop_versions(source: Json) -> dict[str, Json]:
    """Can I Use lists only the latest version of some phone browsers. `mobileToDesktop` lends them their twins'."""
    browsers = source["browsers"]
    merged = {name: browsers[source["desktopNames"].get(name, name)] for name in browsers}
    android, chrome = browsers["android"], browsers["chrome"]
    merged["android"] = {"releaseDate": chrome["releaseDate"] | android["releaseDate"]}
    for kind in ("versions", "released"):
        before_chrome = [version for version in android[kind] if int(version.partition(".")[0]) < 5]
        merged["android"][kind] = before_chrome + chrome[kind][chrome[kind].index(str(FIRST_EVERGREEN_ANDROID)) :]
    return merged


def browser_record(browser: Json) -> bytes:
    days = (browser["releaseDate"][version] // DAY_SECONDS for version in browser["released"])
    return words(browser["versions"]) + b"\n" + words(days)


def usage_row(usage: dict[str, float | None], columns: list[str]) -> bytes:
    """The distinct shares, then one character for each column: 0 for no data, else its share's place from 1."""
    shares = sorted({share for share in usage.values() if share is not None})
    picks = {share: chr(ord("0") + place) for place, share in enumerate([None, *shares])}
    listed = words(f"{share:f}".strip("0").removesuffix(".") or "0" for share in shares)
    return listed + b"\n" + "".join(picks[usage.get(release)] for release in columns).encode()


def shared_order(regions: dict[str, dict[str, float | None]]) -> list[str]:
    """One order of releases that agrees with each region's own, wherever two of its shares tie."""
    order: TopologicalSorter[str] = TopologicalSorter()
    for usage in regions.values():
        ranked = sorted(usage, key=lambda release: usage[release] or 0)
        for release in usage:
            order.add(release)
        for earlier, later in pairwise(ranked):
            if usage[earlier] and usage[earlier] == usage[later]:
                order.add(later, earlier)
    return list(order.static_order())


def runs(selected: list[str], releases: list[str]) -> bytes:
    """Where each run of selected releases starts and ends."""
    chosen = set(selected)
    is_chosen = [False, *(release in chosen for release in releases), False]
    return words(place for place, (before, here) in enumerate(pairwise(is_chosen)) if before != here)


def baseline_timeline(timeline: list[Json]) -> bytes:
    """A line for each day on which a floor rose. Before Baseline began, every version counts."""
    lines = [words(["0000-00-00", *chain.from_iterable((name, 0) for name in BASELINE_NAMES.values())])]
    for event in timeline:
        known = [change for change in event["browsers"] if change["browser"] in BASELINE_NAMES]
        lines.append(words([event["date"], *(f"{BASELINE_NAMES[c['browser']]} {c['version']}" for c in known)]))
    return b"\n".join(lines)


def node_schedule(source: Json) -> Iterable[str]:
    """Each released line's latest version, with the start and end of its maintenance."""
    for line, dates in source["nodeSchedule"].items():
        if released := [version for version in source["node"] if version.startswith(f"{line[1:]}.")]:
            yield f"{released[-1]} {dates['start']} {dates['end']}"


def bake(source: Json) -> bytes:
    browsers = with_desktop_versions(source)
    releases = [f"{name} {version}" for name, browser in browsers.items() for version in browser["versions"]]
    columns = shared_order(source["regions"])
    usage = {region.lower(): usage_row(shares, columns) for region, shares in source["regions"].items()}
    usage[WORLD] = usage_row(source["world"], list(source["world"]))
    about = {
        "format": FORMAT,
        "versions": ", ".join(f"{package} {installed_version(package)}" for package in PACKAGES),
        "browsers": " ".join(browsers),
        "defaults": ", ".join(source["defaults"]),
        "firefox_esr": source["firefoxEsr"],
        "first_baseline": source["baseline"][0]["date"],
    }
    sole = {
        name: browser["versions"][0] for name, browser in source["browsers"].items() if len(browser["versions"]) == 1
    }
    lists = {
        "aliases": words(chain(*source["aliases"].items())),
        "sole-versions": words(chain(*sole.items())),
        "dead": words(source["dead"]),
        "world-columns": words(source["world"]),
        "region-columns": words(columns),
        "electron": words(chain(*source["electron"])),
        "node": words(source["node"]),
        "node-schedule": words(node_schedule(source)),
        "baseline": baseline_timeline(source["baseline"]),
    }
    supports = {
        feature.lower(): b"\n".join(runs(selected, releases) for selected in levels)
        for feature, levels in source["supports"].items()
    }
    return pack(
        {
            "about": {name: value.encode() for name, value in about.items()},
            "lists": lists,
            "browsers": {name: browser_record(browser) for name, browser in browsers.items()},
            "usage": usage,
            "supports": supports,
        }
    )
