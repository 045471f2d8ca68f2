"""Make today's Chromium act like a browser of two or three years ago, to see whether a page falls back."""

import re

# Misspelling a name everywhere, feature tests included, has the same effect as an engine that doesn't know it.
RECENT_NAMES = re.compile(
    r"""commandfor | closedby | interestfor | until-found | fetchpriority | speculationrules
    | anchor-?name | position-?anchor | position-?area | position-?try | view-?transition
    | animation-?timeline | scroll-?timeline | view-?timeline | animation-?range | scroll-state
    | scroll-button | scroll-?marker | field-?sizing | interpolate-?size | calc-size | base-select
    | starting-style | text-?wrap | contrast-color | sibling-index""",
    re.IGNORECASE | re.VERBOSE,
)
RECENT_APIS = (
    "HTMLButtonElement.prototype.command",
    "Element.prototype.setHTML",
    "Element.prototype.moveBefore",
    "Element.prototype.ariaNotify",
    "Document.prototype.ariaNotify",
    "Navigator.prototype.share",
    "Navigator.prototype.canShare",
    "Document.parseHTML",
    "Intl.DurationFormat",
    *(f"window.{name}" for name in ("CommandEvent", "CloseWatcher", "Sanitizer", "Temporal", "navigation")),
)
REMOVE_APIS = "".join(f"delete {api};" for api in RECENT_APIS)


def misspell(text: str) -> str:
    return RECENT_NAMES.sub(r"\g<0>x", text)


def without_recent_features(files: dict[str, str]) -> dict[str, str]:
    return {misspell(path): misspell(text) for path, text in files.items()}
