"""Find CSS names that neither the specifications nor the compatibility data know."""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

import tinycss2

from build.sources.npm import package_file


@cache
def web_features() -> dict[str, Any]:
    return dict(json.loads(package_file("web-features/data.json").read_bytes())["features"])


@cache
def compat_keys() -> set[str]:
    return {key for feature in web_features().values() for key in feature.get("compat_features", [])}


@cache
def known_names() -> set[str]:
    """Properties and descriptors as `name`, at-rules as `@name`, pseudo-classes and -elements as `:name`."""
    specs = json.loads(package_file("@webref/css/css.json").read_bytes())
    descriptors = [descriptor for rule in specs["atrules"] for descriptor in rule.get("descriptors", [])]
    entries = specs["properties"] + specs["atrules"] + specs["selectors"] + descriptors
    names = {entry["name"].removesuffix("()").replace("::", ":") for entry in entries}
    prefixes = {"properties": "", "at-rules": "@", "selectors": ":"}
    for area, kind, name, *_ in (f"{key}..".split(".") for key in compat_keys()):
        if area == "css" and kind in prefixes:
            names.add(prefixes[kind] + name)
    return names


def used_names(nodes: list[Any]) -> Iterator[str]:
    for node in nodes:
        if node.type == "error":
            yield f"(syntax error: {node.message})"
        elif node.type == "declaration":
            yield node.lower_name
        elif node.type == "at-rule":
            yield "@" + node.lower_at_keyword
        elif node.type == "qualified-rule":
            yield from re.findall(r":[\w-]+", re.sub(r"\[.*?\]", "", tinycss2.serialize(node.prelude)))
        if getattr(node, "content", None):
            yield from used_names(tinycss2.parse_blocks_contents(node.content))


def unknown_names(css: str) -> list[str]:
    """Custom properties, and the vendor names that no specification lists, are let through."""
    names = set(used_names(tinycss2.parse_blocks_contents(css))) - known_names()
    return sorted(name for name in names if not re.match(r"--|:?-(webkit|moz)-|mso-", name))
