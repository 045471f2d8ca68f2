"""Generate, from a CSS or HTML key of MDN's data, the code that a developer would type for it.

It reads the key's path and description, and none of the product's mapping. A key that describes behaviour, such as
"is animatable", has no code of its own and gets None.
"""

import html
import re
from collections.abc import Iterator
from typing import Any

from build.sources.npm import read_json

from .forms import ARGUMENTS, LAYER_VALUES, OTHERS, PROPERTY_FORMS

FUNCTION = re.compile(r"[\w-]+\(\)")
NAME = re.compile(r"-?[a-zA-Z][a-zA-Z0-9-]*")
NOT_KEYWORDS = ("background-clip", "background-origin", "background-size", "transition-behavior", "position-area")
UNIT_TYPES = ("length", "angle", "resolution")
KEYWORD_TYPES = {"global_keywords": "color", "system-color": "color", "named-color": "color"}
KEYWORD_TYPES |= {"corner-shape-value": "corner-shape", "text-edge": "text-box-edge", "overflow": "overflow"}


def walk(node: dict[str, Any], key: str) -> Iterator[tuple[str, str]]:
    """Each key, with its description as plain text."""
    for name, child in node.items():
        if name == "__compat":
            yield key, html.unescape(re.sub(r"<[^>]*>", "", child.get("description", "")))
        else:
            yield from walk(child, f"{key}.{name}")


def is_keyword(name: str, description: str) -> bool:
    return not description or (name in description.split() and name not in NOT_KEYWORDS)


def for_property(path: list[str], description: str) -> str | None:
    name, last = path[0], path[-1]
    if len(path) == 1:
        return f"{name}:"
    if len(path) == 3 and path[1].endswith("_context") and NAME.fullmatch(last):
        return f"{name}: {last}"
    if len(path) > 2:
        return None
    if layout := re.search(r"flex|grid", last) if "context" in last.split("_") else None:
        return None if name.endswith("-self") else f"a {{ display: {layout[0]}; {name}: }}"
    if function := re.search(r"[\w-]+\(\)", description) if last != "jump" and "_values" not in last else None:
        return f"{name}: {function[0]}" if "syntax" not in last else None
    if last == "multiple_backgrounds" and name in LAYER_VALUES:
        return f"{name}: {LAYER_VALUES[name]}, {LAYER_VALUES[name]}"
    if last in PROPERTY_FORMS:
        return f"{name}: {PROPERTY_FORMS[last]}"
    return f"{name}: {last}" if NAME.fullmatch(last) and is_keyword(last, description) else None


def for_type(path: list[str], description: str, outer: str) -> str | None:
    last, parent = path[-1], "".join(path[-2:-1])
    if parent in UNIT_TYPES and NAME.fullmatch(last):
        return f"1{last}"
    if last in ARGUMENTS and outer.endswith("()"):
        return f"{outer[:-1]}{ARGUMENTS[last]})"
    if (function := FUNCTION.match(description)) and not outer.endswith("()"):
        return {"shape": "clip: ", "image": "background-image: "}.get(parent, "") + function[0]
    if parent in ("circle", "ellipse", "polygon", "progress") or last.endswith(("-scoped", "raw-string")):
        return f"{parent}({last})"
    if parent in KEYWORD_TYPES and NAME.fullmatch(last):
        return f"{KEYWORD_TYPES[parent]}: {last}"
    if parent in ("env", "calc-keyword"):
        return f"{parent.removesuffix('-keyword')}({last})"
    return None


def for_selector(path: list[str], description: str) -> str | None:
    if path[0] == "scroll-button" and len(path) == 2:
        return f"::scroll-button({description or path[1]})"
    written = re.search(r"::?[\w-]+(\(\))?", description or f":{path[0]}")
    return written[0] if written and len(path) == 1 else None


def for_at_rule(path: list[str], description: str) -> str | None:
    rule, *rest = path
    if not rest:
        return f"@{rule}"
    if rule == "page" and rest[0].startswith("at_"):
        return f"@page {{ @{rest[0][3:]} {{}} }}"
    if rule == "container" and len(rest) == 2 and rest[0].startswith("scroll"):
        return f"@container scroll-state({rest[1]})"
    if not all(NAME.fullmatch(part) and part.islower() for part in rest) or "support" in description.lower():
        return None
    if rule == "media":
        is_feature = "media feature" in description or (len(rest) == 2 and description.startswith(rest[1]))
        return f"@media ({': '.join(rest)})" if is_feature or not description else None
    if rule in ("supports", "import"):
        return f"@{rule} {rest[0]}({''.join(rest[1:])})"
    return (
        f"@{rule} {{ @{rest[0]} {{}} }}"
        if rule == "font-feature-values"
        else f"@{rule} {{ {rest[0]}: {''.join(rest[1:])} }}"
    )


def for_html(element: str, path: list[str]) -> str | None:
    if not path:
        return f"<{element}>"
    if path[0].startswith("type_") and path[1:] in ([], ["list"]):
        return f'<{element} type="{path[0][5:]}" {"".join(path[1:])}>'
    path = [part.removeprefix("behavior_") for part in path]
    if not all(map(NAME.fullmatch, path)) or path[-1] == "wildcards":
        return None
    if len(path) < 3:
        return f'<{element} {path[0]}="{"".join(path[1:])}">'
    if element == "script":
        return f'<script type="{path[1]}">{{"{path[2]}": "{"".join(path[3:])}"}}</script>'
    more = f'as="{path[2][3:]}"' if element == "link" else f'content="{"=".join(path[2:])}"'
    return f'<{element} {path[0]}="{path[1]}" {more}>'


def generate() -> dict[str, str | None]:
    data = read_json("@mdn/browser-compat-data/data.json")
    descriptions = dict([*walk(data["css"], "css"), *walk(data["html"], "html")])
    snippets: dict[str, str | None] = {}
    for key, description in descriptions.items():
        _, area, *path = key.split(".")
        outer = FUNCTION.match(descriptions.get(key.rpartition(".")[0], ""))
        if key in OTHERS:
            snippets[key] = OTHERS[key]
        elif area == "types":
            snippets[key] = for_type(path, description, outer[0] if outer else "")
        elif area in ("elements", "global_attributes"):
            snippets[key] = for_html(path[0], path[1:]) if area == "elements" else for_html("div", path)
        else:
            makers = {"properties": for_property, "selectors": for_selector, "at-rules": for_at_rule}
            snippets[key] = makers[area](path, description)
    return snippets
