"""Bake data/compat.bin from the pinned web-features package, and list the guides whose advice changes."""

import argparse
import html
import json
import re
import shutil
import subprocess
import sys
import zlib
from collections import defaultdict
from pathlib import Path
from typing import Any

from skill.atomic import write_atomically
from skill.compat.browsers import NAMES, list_versions
from skill.compat.lookup import plain
from skill.compat.store import COMPAT_FILE, FORMAT, Store
from skill.compat.targets import parse_target
from skill.errors import SkillError
from skill.folders import DATA
from skill.guides.advice import sole_engine
from skill.tables import pack

from .corpus.guides import Guide, read_guides
from .sources.npm import NODE_MODULES, package_file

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


def advice_by_key(guide: Guide, store: Store) -> dict[str, str]:
    """What a reader with the default target is told."""
    target = parse_target("widely", store)
    advice = dict.fromkeys(guide.compat_keys, "not in the data")
    for entry in store.keys(guide.compat_keys):
        gaps = list_versions(target.gaps(entry.status), " before ")
        advice[entry.id] = "no fallback" if target.is_met(entry.status) else f"fallback in {gaps}"
    return {**advice, "warning": sole_engine(guide.compat_keys, store) or "none"}


def changed_advice(guides: list[Guide], old: Store, new: Store) -> list[str]:
    lines = []
    for guide in guides:
        before, after = advice_by_key(guide, old), advice_by_key(guide, new)
        lines += [f"{guide.id}: {key}: {before[key]} -> {after[key]}" for key in after if before[key] != after[key]]
    return lines


def move_pin_to_latest() -> None:
    npm = shutil.which("npm")
    install = ["install", "--save-dev", "--save-exact", "--ignore-scripts", "--no-package-lock", "web-features@latest"]
    if not npm or subprocess.run([npm, *install], cwd=NODE_MODULES.parent).returncode:
        raise SkillError("npm couldn't install the latest web-features.")


def installed_version() -> str:
    version = str(json.loads(package_file("web-features/package.json").read_bytes())["version"])
    pinned = json.loads((NODE_MODULES.parent / "package.json").read_bytes())["devDependencies"]["web-features"]
    if version != pinned:
        raise SkillError(f"web-features {version} is installed, but package.json pins {pinned}. Run `npm install`.")
    return version


def refresh(folder: Path, guides_folder: Path) -> None:
    version, guides, path = installed_version(), read_guides(guides_folder), folder / COMPAT_FILE
    content = bake(json.loads(package_file("web-features/data.json").read_bytes()), version)
    try:
        changes = changed_advice(guides, Store(str(folder), path.read_bytes()), Store(str(folder), content))
    except (FileNotFoundError, SkillError):
        changes = ["There was no readable earlier data to compare with."]
    write_atomically(path, content)
    print(f"Wrote {COMPAT_FILE}: web-features {version}, {len(content):,} bytes.")
    print("\n".join(changes) or "No guide's fallback advice changes.")


def main(args: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m build.compat", description=__doc__)
    parser.add_argument(
        "--latest", action="store_true", help="first move the pin in package.json to the latest release"
    )
    parser.add_argument("--out", type=Path, default=Path(DATA), help="the baked folder to write to")
    parser.add_argument("--guides", type=Path, default=Path(DATA, "guides"), help="the guides to report on")
    options = parser.parse_args(args)
    try:
        if options.latest:
            move_pin_to_latest()
        refresh(options.out, options.guides)
    except (SkillError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
