"""Which files can be read, and as what."""

from __future__ import annotations

BY_EXTENSION = {
    **dict.fromkeys(("js", "mjs", "cjs", "jsx", "tsx"), "jsx"),
    **dict.fromkeys(("ts", "mts", "cts"), "ts"),  # no JSX here: `<T>x` is a cast
    **dict.fromkeys(("html", "htm"), "html"),
    **{name: name for name in ("css", "scss", "less", "vue", "svelte", "astro")},
}
STYLE_DIALECTS = ("css", "scss", "less")
SCRIPT_DIALECTS = ("jsx", "ts")


def dialect_of(path: str) -> str | None:
    path = path.lower()
    if path.endswith(".component.html"):
        return "angular"
    _, dot, extension = path.rpartition(".")
    return BY_EXTENSION.get(extension) if dot else None
