"""Take a feature away from an engine that has it, so that an example's fallback runs.

CSS and attributes are misspelt, which makes them unknown to the engine. Script interfaces are deleted.
"""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from eval.browser.server import Site

from .css_names import web_features

WORD_END = r"(?![\w-])"
REMOVE = """{
const [paths, patterns] = %s;
for (const path of paths) {
  const name = path.pop(), event = name.match(/(.*)_event$/)?.[1];
  const owner = path.reduce((object, part) => object?.[part], window);
  const holders = owner === Window ? [window] : [owner, owner?.prototype];
  for (const holder of holders) if (holder) delete holder[event ? `on${event}` : name.replace(/_static$/, '')];
  // Interfaces share event names: a <select> still fires `change` in a browser that has no CookieStore.
  if (event && owner) addEventListener(event, fired => {
    if (fired.isTrusted && (owner === Window || fired.target instanceof owner)) fired.stopImmediatePropagation();
  }, true);
}
const supports = CSS.supports;
CSS.supports = (...parts) =>
  supports(patterns.reduce((text, pattern) => text.replace(new RegExp(pattern, 'g'), '$1x$2'), parts.join(': ')));
}"""


@cache
def statuses() -> dict[str, tuple[str, dict[str, Any]]]:
    """Each compatibility key's feature and status."""
    return {
        key: (name, status)
        for name, feature in web_features().items()
        for key, status in feature.get("status", {}).get("by_compat_key", {}).items()
    }


def chrome_version(key: str) -> float:
    return float(statuses()[key][1]["support"].get("chrome", "inf").lstrip("≤"))


def with_companions(keys: Iterable[str]) -> set[str]:
    """Add the parts of each key's feature that came with it or later: no browser has `CSS.highlights` alone."""
    return {
        other
        for key in keys
        for other, (feature, _) in statuses().items()
        if feature == statuses()[key][0] and chrome_version(other) >= chrome_version(key)
    }


def css_patterns(key: str) -> Iterator[str]:
    """Patterns of two groups, between which an `x` goes. They are valid in JavaScript too."""
    match key.replace("_", "-").split("."):
        case ["css", "properties", name]:
            yield rf"((?<![\w.#-]))({name}\s*:)"
        case ["css", "properties", name, value]:
            yield rf"((?<![\w-]){name}\s*:[^;{{}})]*?(?<![\w-]))({value}){WORD_END}"
        case ["css", "selectors", name]:
            yield rf"(:)({name}){WORD_END}"
        case ["css", "at-rules", name]:
            yield rf"(@)({name}){WORD_END}"
        case ["css", "types" | "at-rules", *_, name]:
            yield rf"((?<![\w-]))({name.removesuffix('-queries')}\()"


def attribute_patterns(key: str) -> Iterator[str]:
    match key.split("."):
        case ["html", "elements", element, name]:
            yield rf"(<{element}(?=\s)[^<>]*?\s)({name})(?=[\s=>])"
        case ["html", "global_attributes", name]:
            yield rf"(<[a-z][^<>]*?\s)({name})(?=[\s=>])"
        case ["html", "global_attributes", name, value]:
            yield rf'(\s{name}=")({value}")'
            return
        case _:
            return
    # Selectors and scripts must still find the attribute under its new name.
    yield rf"(\[|Attribute\(')({name})(?=[\]='$^*~])"


def script_path(key: str) -> list[str]:
    match key.split("."):
        case ["api", *path] if len(path) <= 2:
            return path
        case ["javascript", "builtins", *path] if len(path) <= 3:
            return path
    return []


def switch_off(site: Site, keys: Iterable[str]) -> Site:
    """The site as a browser would see it that lacks these compatibility keys."""
    lacking = sorted(with_companions(keys))
    in_css = [pattern for key in lacking for pattern in css_patterns(key)]
    in_markup = [pattern for key in lacking for pattern in attribute_patterns(key)]

    def misspell(text: str, patterns: list[str]) -> str:
        for pattern in patterns:
            text = re.sub(pattern, r"\1x\2", text)
        return text

    # In a script, `name:` is more often an object's key than CSS.
    files = {
        path: misspell(text, in_markup if path.endswith(".js") else in_markup + in_css)
        for path, text in site.files.items()
    }
    paths = [path for key in lacking if (path := script_path(key))]
    return replace(site, files=files, prelude=site.prelude + REMOVE % json.dumps([paths, in_css]))
