"""The browsers of the compatibility data, and their version numbers."""

from __future__ import annotations

NAMES = {  # the seven that Baseline tracks
    "chrome": "Chrome",
    "chrome_android": "Chrome Android",
    "edge": "Edge",
    "firefox": "Firefox",
    "firefox_android": "Firefox Android",
    "safari": "Safari",
    "safari_ios": "iOS",
}
SERVERS = {"nodejs": "Node.js", "deno": "Deno", "bun": "Bun"}
ALL_NAMES = {  # compat.bin stores support in this order
    **NAMES,
    "samsunginternet_android": "Samsung Internet",
    "opera": "Opera",
    "opera_android": "Opera Android",
    "webview_android": "Android WebView",
    "webview_ios": "iOS WebView",
    "oculus": "Quest Browser",
    "ie": "IE",
    **SERVERS,
}
NO_DATA_NAMES = {  # what browserslist can select and the data lacks, by browserslist's names
    "op_mini": "Opera Mini",
    "and_uc": "UC Browser",
    "and_qq": "QQ Browser",
    "baidu": "Baidu",
    "kaios": "KaiOS",
    "bb": "BlackBerry",
    "ie_mob": "IE Mobile",
    "safari": "Safari Technology Preview",
}
ENGINES = {
    **dict.fromkeys(("chrome", "chrome_android", "edge"), "Chromium"),
    **dict.fromkeys(("firefox", "firefox_android"), "Firefox"),
    **dict.fromkeys(("safari", "safari_ios"), "Safari"),
}
SPELLINGS = {
    **{browser: browser for browser in ALL_NAMES},
    **dict.fromkeys(("and_chr", "chromeandroid", "android_chrome"), "chrome_android"),
    **dict.fromkeys(("ff", "fx"), "firefox"),
    **dict.fromkeys(("and_ff", "firefoxandroid"), "firefox_android"),
    **dict.fromkeys(("ios", "ios_saf", "ios_safari"), "safari_ios"),
    **dict.fromkeys(("samsung", "samsung_internet"), "samsunginternet_android"),
    **dict.fromkeys(("op_mob", "operamobile"), "opera_android"),
    **dict.fromkeys(("android", "android_webview"), "webview_android"),
    "ios_webview": "webview_ios",
    "explorer": "ie",
    "node": "nodejs",
}
TWINS = {
    "chrome_android": "chrome",
    "firefox_android": "firefox",
    "webview_android": "chrome",
    "webview_ios": "safari_ios",
}


def is_version(text: str) -> bool:
    return len(text) < 12 and text.isascii() and all(part.isdecimal() for part in text.split("."))


def version_key(version: str) -> tuple[int, ...]:
    """ "16" and "16.0" are equal, and "16.10" follows "16.9". A leading ≤ means "this version at the latest"."""
    return (*map(int, version.lstrip("≤").split(".")), 0, 0)[:3]


def list_versions(versions: dict[str, str], joiner: str = " ") -> str:
    """A phone browser or a WebView is named only where it differs from its twin."""
    shown = [name for name in ALL_NAMES if name in versions and versions[name] != versions.get(TWINS.get(name, ""))]
    return ", ".join(ALL_NAMES[name] + (joiner + versions[name] if versions[name] else "") for name in shown)
