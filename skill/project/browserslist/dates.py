"""Queries that depend on a date: `since 2023`, `last 2 years`, `baseline …` and `maintained node versions`."""

from __future__ import annotations

import os
from datetime import date, datetime, timedelta, timezone

from .data import Data, Release, Unresolved
from .selection import Selection
from .versions import NEWER_THAN_DATA, compared

EPOCH = date(1970, 1, 1)
DAY_SECONDS = 86_400
YEAR_DAYS = 365.259641  # the package's figure
MONTHS_TO_WIDELY = 30
FIRST_BROWSER_YEAR = 2002
BASELINE_BROWSERS = ("chrome", "and_chr", "edge", "firefox", "and_ff", "safari", "ios_saf")


def fixed_now() -> datetime | None:
    """BROWSERSLIST_NOW stops the clock."""
    if not (text := os.environ.get("BROWSERSLIST_NOW")):
        return None
    try:
        moment = datetime.fromisoformat(text.replace("Z", "+00:00"))
    except ValueError:
        raise Unresolved("needs the date, and BROWSERSLIST_NOW isn't one such as 2026-01-31") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=timezone.utc)


def now() -> datetime:
    return fixed_now() or datetime.now(timezone.utc)


def read_date(text: str) -> date:
    """A year, a month or a day."""
    try:
        year, month, day = [*map(int, text.split("-", 2)), 1, 1][:3]
        return date(year, month, day)
    except (ValueError, OverflowError):
        raise Unresolved("has no valid date") from None


def add_months(day: date, months: int) -> date:
    """As in JavaScript, a day that the month lacks runs over into the next."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(max(year, 1), month + 1, 1) + timedelta(days=day.day - 1)


def released_since(query: str, first_day: float, data: Data) -> Selection:
    """A browser with no release that late in the data may have had one since."""
    fixed = fixed_now()
    last_day = fixed.timestamp() / DAY_SECONDS if fixed else float("inf")
    selection = Selection(
        (browser.name, version)
        for browser in data.browsers()
        for version, day in zip(browser.released, browser.days)
        if first_day <= int(day) <= last_day
    )
    overtaken = [browser for browser in map(data.browser, BASELINE_BROWSERS) if int(browser.days[-1]) < first_day]
    return selection.or_maybe(query, NEWER_THAN_DATA, [(browser.name, browser.released[-1]) for browser in overtaken])


def since(text: str, data: Data) -> Selection:
    return released_since(f"since {text}", (read_date(text) - EPOCH).days, data)


def last_years(years: str, data: Data) -> Selection:
    return released_since(f"last {years} years", now().timestamp() / DAY_SECONDS - YEAR_DAYS * float(years), data)


def baseline_day(words: list[str]) -> date:
    """The day on which a feature had to be Baseline."""
    today = now().date()
    if words == ["newly", "available"]:
        return add_months(add_months(today, MONTHS_TO_WIDELY), -MONTHS_TO_WIDELY)  # the package goes there and back
    if words == ["widely", "available"]:
        return add_months(today, -MONTHS_TO_WIDELY)
    if words[:-1] == ["widely", "available", "on"] and words[-1].count("-") == 2:
        month, _, day = words[-1].rpartition("-")  # the package lets 30 February run over into March
        return add_months(read_date(month) + timedelta(days=read_date(f"2000-01-{day}").day - 1), -MONTHS_TO_WIDELY)
    if len(words) == 1 and words[0].isdecimal():
        return read_date(f"{words[0]}-12-31")
    raise Unresolved("isn't a Baseline year, 'newly available', or 'widely available' with or without 'on DATE'")


def baseline(words: list[str], data: Data) -> Selection:
    """`words` are those after "baseline"."""
    with_kaios = words[-2:] == ["including", "kaios"]
    words = words[:-2] if with_kaios else words
    with_downstream = words[-2:] == ["with", "downstream"]
    day = baseline_day(words[:-2] if with_downstream else words)
    if not FIRST_BROWSER_YEAR <= day.year <= date.today().year:
        raise Unresolved("names a time for which there is no Baseline")
    releases: set[Release] = set()
    for name, floor in data.baseline_floors(day.isoformat()).items():
        if name in BASELINE_BROWSERS or (with_kaios if name == "kaios" else with_downstream):
            releases |= compared(data.browser(name), ">=", floor)
    return Selection(releases)


def maintained_node(data: Data) -> Selection:
    today = now().date().isoformat()
    schedule = data.words("node-schedule")
    lines = list(zip(schedule[::3], schedule[1::3], schedule[2::3]))
    selection = Selection(("node", latest) for latest, start, end in lines if start <= today < end)
    if selection.listed:
        return selection
    return selection.or_maybe("maintained node versions", NEWER_THAN_DATA, [("node", lines[-1][0])])
