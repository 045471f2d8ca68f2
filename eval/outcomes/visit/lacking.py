"""What at least one of an app's oldest browsers lacks, by MDN's compatibility data."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from packaging.version import Version

from build.sources.npm import package_file

Feature = dict[str, Any]
DATA = "@mdn/browser-compat-data/data.json"
# Only attributes whose names mean nothing else can be misspelt throughout an app.
ATTRIBUTES = {
    "popover": "html.global_attributes.popover",
    "inert": "html.global_attributes.inert",
    "focusgroup": "html.global_attributes.focusgroup",
    "until-found": "html.global_attributes.hidden.until-found",
    "commandfor": "html.elements.button.commandfor",
    "interestfor": "html.elements.button.interestfor",
    "closedby": "html.elements.dialog.closedby",
}
# Features whose keys aren't their spelling. older.js knows each by its name here.
SYNTAX = {
    "nesting": "css.selectors.nesting",
    "mediaRanges": "css.at-rules.media.range_syntax",
    "styleQueries": "css.at-rules.container.style_queries_for_custom_properties",
    "scrollStateQueries": "css.at-rules.container.scroll-state_queries",
    "relativeColours": "css.types.color.rgb.relative_syntax",
}
# Most events that a browser lacks come from hardware that it lacks. These don't.
EVENTS = ("scrollend", "beforematch", "scrollsnapchange", "scrollsnapchanging")


def oldest_versions(browserslist: Sequence[str]) -> dict[str, Version]:
    """The apps' queries all have the form `NAME >= VERSION`."""
    pairs = (query.split(" >= ") for query in browserslist)
    return {name.replace("ios_saf", "safari_ios"): Version(version) for name, version in pairs}


def has(statements: Feature | list[Feature], version: Version) -> bool:
    """Partial, prefixed and renamed support all count, so that nothing which would really work is switched off."""
    for statement in statements if isinstance(statements, list) else [statements]:
        added, removed = statement["version_added"], statement.get("version_removed")
        if not added or added == "preview" or "flags" in statement:
            continue
        has_arrived = added.startswith("≤") or Version(added) <= version
        if has_arrived and (not removed or version < Version(removed.lstrip("≤"))):
            return True
    return False


def children(feature: Feature) -> Iterator[tuple[str, Feature]]:
    return ((name, child) for name, child in feature.items() if name != "__compat" and not name.startswith("-"))


def descendants(feature: Feature) -> Iterator[tuple[str, Feature]]:
    for name, child in children(feature):
        yield name, child
        yield from descendants(child)


class Gaps:
    def __init__(self, data: Feature, oldest: Mapping[str, Version]) -> None:
        self.data = data
        self.oldest = oldest

    def lacks(self, feature: Feature) -> bool:
        support = feature.get("__compat", {}).get("support", {})
        return any(name in support and not has(support[name], version) for name, version in self.oldest.items())

    def lacks_key(self, key: str) -> bool:
        feature = self.data
        for part in key.split("."):
            feature = feature[part]
        return self.lacks(feature)

    def names(self, parent: Feature) -> list[str]:
        return [name for name, child in children(parent) if self.lacks(child)]

    def functions(self) -> list[str]:
        """A name such as `rect` can be listed twice, and counts only if it is lacking in both places."""
        listed = [
            (name, self.lacks(feature))
            for name, feature in descendants(self.data["css"]["types"])
            if f"{name}()" in feature.get("__compat", {}).get("description", "")
        ]
        return sorted({name for name, _ in listed} - {name for name, lacking in listed if not lacking})

    def units(self) -> list[str]:
        lengths = self.data["css"]["types"]["length"]
        descriptions = " ".join(lengths[name]["__compat"].get("description", "") for name in self.names(lengths))
        return re.findall(r"<code>(\w+)</code>", descriptions)

    def script_paths(self, parent: Feature, prefix: str = "") -> Iterator[str]:
        """Such as `Array.toSorted`. A name with an underscore is a detail of behaviour, which can't be deleted."""
        for key, feature in children(parent):
            name = key.removesuffix("_static")
            if not name.isalnum() or prefix.endswith(f"{name}."):
                continue
            if self.lacks(feature):
                yield prefix + key
            elif name[0].isupper():
                yield from self.script_paths(feature, f"{prefix}{name}.")


def lacking(browserslist: Sequence[str]) -> dict[str, Any]:
    data = json.loads(package_file(DATA).read_bytes())
    gaps = Gaps(data, oldest_versions(browserslist))
    css = data["css"]
    return {
        "properties": gaps.names(css["properties"]),
        "values": {name: lost for name, feature in children(css["properties"]) if (lost := gaps.names(feature))},
        "selectors": gaps.names(css["selectors"]),
        "atRules": gaps.names(css["at-rules"]),
        "functions": gaps.functions(),
        "units": gaps.units(),
        "syntax": [name for name, key in SYNTAX.items() if gaps.lacks_key(key)],
        "attributes": [name for name, key in ATTRIBUTES.items() if gaps.lacks_key(key)],
        "events": [name for name in EVENTS if gaps.lacks_key(f"api.Element.{name}_event")],
        "scripts": [*gaps.script_paths(data["api"]), *gaps.script_paths(data["javascript"]["builtins"])],
    }
