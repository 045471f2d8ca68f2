"""Turn web-features and MDN's browser-compat-data into the bytes of compat.bin."""

import html
import re
from collections import defaultdict
from typing import Any

from skill.compat.browsers import ALL_NAMES, NAMES, version_key
from skill.compat.key_index import RETIRED, family_of, name_of
from skill.compat.lookup import plain
from skill.compat.status import start_of_support, write_history
from skill.compat.store import FORMAT
from skill.errors import SkillError
from skill.tables import pack

from .feature_support import feature_support
from .mdn import STANDARD, Support, read_keys, version_span

CREDIT = "web-features, by the W3C WebDX Community Group and contributors, from MDN's browser-compat-data. Apache-2.0."
MENTION = re.compile(r"<code>([^<]{1,60})</code>")
MONTHS_TO_WIDELY = 30

Json = dict[str, Any]
Lists = defaultdict[str, list[str]]


def as_part(lists: Lists, separator: str = " ") -> dict[str, bytes]:
    return {name: separator.join(dict.fromkeys(words)).encode() for name, words in lists.items()}


def months_later(date: str, months: int) -> str:
    year, month = divmod(int(date[:4]) * 12 + int(date[5:7]) - 1 + months, 12)
    return f"{year}-{month + 1:02}-{min(int(date[8:]), 28 if month == 1 else 30):02}"


class Baker:
    def __init__(self, web_features: Json, mdn: Json) -> None:
        if set(web_features["browsers"]) != set(NAMES) or set(mdn["browsers"]) != set(ALL_NAMES):
            raise SkillError("The data's list of browsers has changed. Update skill/compat/browsers.py.")
        self.all_features = dict(sorted(web_features["features"].items()))
        self.features = {id_: feature for id_, feature in self.all_features.items() if feature["kind"] == "feature"}
        self.releases = {
            name: {release["version"]: release["date"] for release in browser["releases"]}
            for name, browser in web_features["browsers"].items()
        }
        self.mdn_browsers = mdn["browsers"]
        self.keys = read_keys(mdn)
        self.numbers: dict[str, str] = {}  # thousands of keys share a status
        statuses = [feature["status"] for feature in self.features.values()]
        statuses += [by_key for status in statuses for by_key in status.get("by_compat_key", {}).values()]
        self.widely_date = max(s["baseline_low_date"].lstrip("≤") for s in statuses if s["baseline"] == "high")

    def derive_baseline(self, support: Support) -> Json:
        """For what web-features doesn't rate: Baseline begins when the last of its browsers has it."""
        dates = []
        for browser, releases in self.releases.items():
            first = start_of_support(support.get(browser, []))
            dates.append(first and next((d for v, d in releases.items() if version_key(v) >= version_key(first)), ""))
        if not all(dates):
            return {"baseline": False}
        low = max(dates)
        if low > self.widely_date:
            return {"baseline": "low", "baseline_low_date": low}
        return {"baseline": "high", "baseline_low_date": low, "baseline_high_date": months_later(low, MONTHS_TO_WIDELY)}

    def status_number(self, support: Support, rating: Json | None = None) -> str:
        rating = rating or self.derive_baseline(support)
        fields = [rating["baseline"] or "", rating.get("baseline_low_date", ""), rating.get("baseline_high_date", "")]
        record = "\t".join([*fields, *(write_history(support.get(browser, [])) for browser in ALL_NAMES)])
        return self.numbers.setdefault(record.rstrip("\t"), str(len(self.numbers)))

    def feature_parts(self) -> dict[str, dict[str, bytes]]:
        lists: dict[str, Lists] = {
            part: defaultdict(list) for part in ("redirects", "discouraged", "names", "mentions")
        }
        records = {}
        for id_, feature in self.all_features.items():
            if id_ not in self.features:
                lists["redirects"][id_] = feature.get("redirect_targets") or [feature["redirect_target"]]
                continue
            support = feature_support(feature["status"], self.keys, self.mdn_browsers)
            records[id_] = f"{self.status_number(support, feature['status'])} {feature['name']}".encode()
            if "discouraged" in feature:
                lists["discouraged"][id_] = feature["discouraged"].get("alternatives", [])
            lists["names"][plain(feature["name"])].append(id_)
            mentions = [*map(html.unescape, MENTION.findall(feature["description_html"])), *feature.get("caniuse", [])]
            for mention in set(map(plain, mentions)) - {""}:
                lists["mentions"][mention].append(id_)
        return {"features": records, **{part: as_part(words) for part, words in lists.items()}}

    def key_record(self, path: str, owners: list[str]) -> str:
        rating = self.features[owners[0]]["status"]["by_compat_key"][path] if owners else None
        key = self.keys.get(path)
        if not key:
            assert rating
            support = feature_support(rating, self.keys, self.mdn_browsers)
            return f"{self.status_number(support, rating)}\t{RETIRED}\t{' '.join(owners)}"
        spellings = [f"{name}={self.status_number(key.support[name])}" for name in sorted(key.support) if name]
        fields = [self.status_number(key.support[STANDARD], rating), key.flags, " ".join(owners), " ".join(spellings)]
        return "\t".join(fields).rstrip("\t")

    def key_parts(self) -> dict[str, dict[str, bytes]]:
        owners: Lists = defaultdict(list)
        for id_, feature in self.features.items():
            for path in feature["status"].get("by_compat_key", {}):
                owners[path].append(id_)
        paths = sorted({*self.keys, *owners})
        numbers = {family: str(number) for number, family in enumerate(sorted(set(map(family_of, paths))))}
        families: Lists = defaultdict(list)
        indexes: dict[str, Lists] = {part: defaultdict(list) for part in ("key-names", "members", "spellings")}
        for path in paths:
            family = family_of(path)
            families[family].append(f"{path.removeprefix(family)}\t{self.key_record(path, owners[path])}")
            indexes["key-names"][name_of(path)].append(numbers[family])
            for id_ in owners[path]:
                indexes["members"][id_].append(numbers[family])
            for spelling in self.keys[path].own_spellings if path in self.keys else []:
                indexes["spellings"][spelling].append(path)
        return {"families": as_part(families, "\n"), **{part: as_part(words) for part, words in indexes.items()}}


def bake(web_features: Json, version: str, mdn: Json) -> bytes:
    baker = Baker(web_features, mdn)
    parts = {**baker.feature_parts(), **baker.key_parts()}
    parts["statuses"] = {number: record.encode() for record, number in baker.numbers.items()}
    parts["releases"] = {
        name: " ".join(f"{version} {date}" for version, date in releases.items()).encode()
        for name, releases in baker.releases.items()
    }
    parts["family-list"] = {"all": " ".join(sorted(parts["families"])).encode()}
    about = {
        "format": FORMAT,
        "version": version,
        "mdn_version": mdn["__meta"]["version"],
        "credit": CREDIT,
        "date": max(date for releases in baker.releases.values() for date in releases.values()),  # it has no other
        "widely_date": baker.widely_date,
        "spans": "\n".join(" ".join([name, *version_span(mdn["browsers"][name])]) for name in ALL_NAMES),
    }
    return pack({**parts, "about": {name: value.encode() for name, value in about.items()}})
