"""A web feature's support in every browser. web-features states it for seven; its keys in MDN's data give the rest."""

from typing import Any

from skill.compat.browsers import ALL_NAMES, NAMES, SERVERS, version_key
from skill.compat.status import History, history_from

from .mdn import NEVER, STANDARD, Key, Support, combine

UPSTREAM = {
    "samsunginternet_android": "chrome_android",
    "opera": "chrome",
    "opera_android": "chrome_android",
    "webview_android": "chrome_android",
    "oculus": "chrome_android",
    "webview_ios": "safari_ios",
    "ie": "edge",
}


def arrival(support: dict[str, str], browser: str) -> tuple[int, ...]:
    """Sorts by first version, with "never" last."""
    return version_key(support.get(browser, "9999"))


def follow_upstream(browser: str, upstream_first: str, mdn_browsers: dict[str, Any]) -> History:
    """The first release that is built on an engine with the feature. It stands in where no key tells."""
    if not upstream_first or browser == "ie":
        return NEVER
    if browser == "webview_ios":
        return history_from(upstream_first)
    releases = mdn_browsers[browser]["releases"]
    built_on_it = [
        version
        for version, release in releases.items()
        if release.get("engine") == "Blink" and version_key(release["engine_version"]) >= version_key(upstream_first)
    ]
    return history_from(min(built_on_it, key=version_key, default=""))


def feature_support(status: dict[str, Any], keys: dict[str, Key], mdn_browsers: dict[str, Any]) -> Support:
    """A feature's status is that of some of its keys, which the package doesn't name: those that came no later.

    Where they account for the stated first version, they give the history. Elsewhere the stated version also binds.
    """
    stated = status["support"]
    main_keys = {
        key: by_key["support"]
        for key, by_key in status.get("by_compat_key", {}).items()
        if key in keys and all(arrival(by_key["support"], browser) <= arrival(stated, browser) for browser in NAMES)
    }
    support: Support = {}
    for browser in ALL_NAMES:
        known = [keys[key].support[STANDARD].get(browser, []) for key in main_keys]
        histories = [history for history in known if history]
        upstream = UPSTREAM.get(browser, browser)
        if browser in SERVERS:
            histories = histories if all(known) else []
        elif not any(arrival(each, upstream) == arrival(stated, upstream) for each in main_keys.values()):
            first = stated.get(upstream, "")
            histories.append(history_from(first) if browser in NAMES else follow_upstream(browser, first, mdn_browsers))
        if histories:
            support[browser] = combine(histories, min)
    return support
