"""Match code, as a developer writes it, to the dotted compatibility keys."""

from __future__ import annotations

import re

SCOPES = {":": ("css.selectors.",), "@": ("css.at-rules.",), "<": ("html.", "svg.elements.", "mathml.")}
CALLABLE = ("api.", "javascript.", "css.types.", "css.properties.", "webassembly.")
KEY_SUFFIX = re.compile(r"_(?:static|event|function|at-rule)$")
AXES = ("h", "w", "i", "b", "min", "max")
UNIT_FAMILIES = {  # the data has a key for each family, not for each unit
    "sv": "viewport_percentage_units_small",
    "lv": "viewport_percentage_units_large",
    "dv": "viewport_percentage_units_dynamic",
    "cq": "container_query_length_units",
}
VARIABLES = {
    **dict.fromkeys(("el", "element"), ("element", "htmlelement")),
    **dict.fromkeys(("video", "audio"), ("htmlmediaelement",)),
}
RECEIVERS = ("window", "globalthis", "self", "new")


def path_of(typed: str) -> str:
    """`Array.prototype.at()` -> `array.at`; `text-wrap: balance` -> `text-wrap.balance`; `<a ping>` -> `a.ping`."""
    text = re.sub(r":.*" if typed.startswith("@") else r"\(.*", "", typed.lower())
    text = re.sub(r"""\btype=["']?""", "type_", text)
    parts = [part for part in re.findall(r"[\w-]+", text) if part != "prototype"]
    return ".".join(parts[1:] if len(parts) > 1 and parts[0] in RECEIVERS else parts)


def endings(typed: str) -> list[str]:
    """How the key for `typed` may end, the most exact first."""
    path = path_of(typed)
    first, _, rest = path.partition(".")
    found = [path, path.removeprefix("-webkit-"), path.removesuffix(".event"), path.removeprefix("on")]
    unit = path.lstrip("0123456789.")
    if unit[:2] in UNIT_FAMILIES and unit[2:] in AXES:
        return [UNIT_FAMILIES[unit[:2]]]
    if typed.startswith("<"):
        names = re.findall(r"\s([\w-]+)", typed.lower())
        found += [f"{first}.{names[-1]}", f"global_attributes.{names[-1]}"] if names and names[-1] != "type" else []
    elif ":" in typed[1:] and "(" in typed and rest and not typed.startswith("@"):
        found.append(rest)  # height: calc-size() is about the function
    elif rest and typed[0].isalpha() and ":" not in typed:
        owner, member = path.split(".")[-2:]  # often a variable named for its element: dialog.showModal
        owners = [owner, f"html{owner}element", f"html{owner}", *VARIABLES.get(owner, ())]
        found += [f"{name}.{member}" for name in owners]
    return list(dict.fromkeys(filter(None, found)))


def matching_keys(typed: str, keys: list[str]) -> list[str]:
    scope = SCOPES.get(typed[:1], CALLABLE if "(" in typed else ("",))
    for ending in endings(typed):
        near = [key for key in keys if ending in key.lower() and key.startswith(scope)]
        found = [k for k in near if k.lower() == ending or f".{KEY_SUFFIX.sub('', k.lower())}".endswith(f".{ending}")]
        if found := [key for key in found if "css" in ending or not key.startswith("api.CSS.")]:  # CSS.em() isn't em
            return narrow(typed, found)
    query = ".".join(path_of(typed).split(".")[:2])  # @container style() is container.style_queries_…
    return [
        key for key in keys if typed.startswith("@") and key.startswith(f"css.at-rules.{query}_") and depth(key) < 2
    ]


def depth(key: str) -> int:
    """0 for a property, element, interface or global; more for their members and values."""
    return key.count(".") - (1 if key.startswith("api.") else 2)


def narrow(typed: str, keys: list[str]) -> list[str]:
    """Prefer the typed spelling, a property or interface to a member or value, and HTML's elements to SVG's."""
    last = re.findall(r"[\w-]+", typed.partition("(")[0])[-1]
    keys = [key for key in keys if KEY_SUFFIX.sub("", key).endswith(f".{last}")] or keys
    keys = [key for key in keys if not key.startswith(("svg.", "mathml.", "webdriver."))] or keys
    return [key for key in keys if depth(key) <= 0] or keys
