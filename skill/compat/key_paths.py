"""Match a name, or a dotted path of names, to the compatibility keys that end in it."""

from __future__ import annotations

from .store import Store

SCOPES = {":": ("css.selectors.",), "@": ("css.at-rules.",), "<": ("html.", "svg.elements.", "mathml.")}
CALLABLE = ("api.", "javascript.", "css.types.", "css.properties.", "webassembly.")
AXES = ("h", "w", "i", "b", "min", "max")
UNIT_FAMILIES = {  # the data has a key for each family, not for each unit
    "sv": "viewport_percentage_units_small",
    "lv": "viewport_percentage_units_large",
    "dv": "viewport_percentage_units_dynamic",
    "cq": "container_query_length_units",
}
RECEIVERS = ("window", "globalthis", "self")


def bare(key: str) -> str:
    return key.removesuffix("_static").removesuffix("_event")


def unit_family(unit: str) -> str:
    return UNIT_FAMILIES.get(unit[:2], "") if unit[2:] in AXES else ""


def is_path(typed: str) -> bool:
    """Whether it is no more than a name: `popover`, `:has()`, `<dialog>`, `Array.prototype.at()`."""
    name = typed.strip(":@<>").removesuffix("()")
    return bool(name) and all(part.replace("-", "_").isidentifier() for part in name.split("."))


def matching_keys(typed: str, store: Store) -> list[str]:
    if not is_path(typed):
        return []
    written = [part for part in typed.strip(":@<>").removesuffix("()").split(".") if part != "prototype"] or [typed]
    path = ".".join(written[1:] if len(written) > 1 and written[0].lower() in RECEIVERS else written).lower()
    scope = SCOPES.get(typed[:1], CALLABLE if "(" in typed else ("",))
    for ending in dict.fromkeys((unit_family(path) or path, path.removeprefix("on"))):
        near = [key for key in sorted(store.keys_named(ending)) if key.startswith(scope)]
        found = [key for key in near if f".{bare(key).lower()}".endswith(f".{ending}")]
        if found := [key for key in found if "css" in ending or not key.startswith("api.CSS.")]:  # CSS.em() isn't em
            return narrow(written[-1], found)
    return []


def depth(key: str) -> int:
    """0 for a property, element, interface or global; more for their members and values."""
    return key.count(".") - (1 if key.startswith("api.") else 2)


def narrow(name: str, keys: list[str]) -> list[str]:
    """Prefer the typed spelling, a property or interface to a member or value, and HTML's elements to SVG's."""
    keys = [key for key in keys if bare(key).endswith(f".{name}")] or keys
    keys = [key for key in keys if not key.startswith(("svg.", "mathml.", "webdriver.", "http.", "manifests."))] or keys
    return [key for key in keys if depth(key) <= 0] or keys
