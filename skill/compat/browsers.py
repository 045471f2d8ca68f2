"""The seven browsers that Baseline tracks, and their version numbers."""

from __future__ import annotations

NAMES = {
    "chrome": "Chrome",
    "chrome_android": "Chrome Android",
    "edge": "Edge",
    "firefox": "Firefox",
    "firefox_android": "Firefox Android",
    "safari": "Safari",
    "safari_ios": "iOS",
}
ENGINES = {
    **dict.fromkeys(("chrome", "chrome_android", "edge"), "Chromium"),
    **dict.fromkeys(("firefox", "firefox_android"), "Firefox"),
    **dict.fromkeys(("safari", "safari_ios"), "Safari"),
}
SPELLINGS = {
    **{browser: browser for browser in NAMES},
    **dict.fromkeys(("and_chr", "chromeandroid", "android_chrome"), "chrome_android"),
    **dict.fromkeys(("ff", "fx"), "firefox"),
    **dict.fromkeys(("and_ff", "firefoxandroid"), "firefox_android"),
    **dict.fromkeys(("ios", "ios_saf", "ios_safari"), "safari_ios"),
}


def is_version(text: str) -> bool:
    return len(text) < 12 and text.isascii() and all(part.isdecimal() for part in text.split("."))


def version_key(version: str) -> tuple[int, ...]:
    """ "16" and "16.0" are equal, and "16.10" follows "16.9". A leading ≤ means "this version at the latest"."""
    return (*map(int, version.lstrip("≤").split(".")), 0, 0)[:3]


def list_versions(versions: dict[str, str], joiner: str = " ") -> str:
    """A phone browser is named only where it differs from its desktop twin."""
    twins = {"chrome_android": "chrome", "firefox_android": "firefox"}
    shown = [name for name in NAMES if name in versions and versions[name] != versions.get(twins.get(name, ""))]
    return ", ".join(NAMES[name] + (joiner + versions[name] if versions[name] else "") for name in shown)
