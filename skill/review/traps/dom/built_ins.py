"""Newer array, Intl and Temporal methods that are called as if they were the older ones."""

from __future__ import annotations

from collections.abc import Iterator

from ....syntax.patterns import lazy
from ....syntax.tokens import Script
from ...context import File
from ..scripts import calls_of, chain_end, positions, properties, receiver, text_of, uses_after, variable_for
from ..trap import Places, trap

FORMATTERS = ("DateTimeFormat", "toLocaleString", "toLocaleDateString", "toLocaleTimeString")
FIELDS = ("weekday", "era", "year", "month", "day", "hour", "minute", "second", "timezonename")
MAKES_TEMPORAL = lazy(r"Temporal\.(?:Now\.(?!timeZoneId)\w+|\w+\.from\w*)\Z")


@trap("forEach() returns nothing, so this await doesn't wait.", "Use for…of or Promise.all().", "js#do-not")
def awaited_for_each(file: File) -> Places:
    script = file.source.script
    for call, arguments in calls_of(script, "forEach"):
        is_async = arguments and script.at(arguments[0].start).text == "async"
        if is_async and script.at(script.chain_start(call) - 1).text == "await":
            yield script.at(call)


@trap("{}() returns a copy, which is thrown away here.", "Use its result.", "js#do")
def copy_discarded(file: File) -> Places:
    script = file.source.script
    for call, _ in calls_of(script, "toSorted", "toReversed", "toSpliced"):
        starts_statement = script.at(script.chain_start(call) - 1).text in (";", "{", "}")
        if receiver(script, call) and starts_statement and script.at(script.partner(call + 1) + 1).text == ";":
            yield script.at(call), script.at(call).text


@trap(
    "dateStyle and timeStyle can't be combined with {}, so this throws.",
    "Use the styles alone, or list every field.",
    "coordinate-global-events#do",
)
def date_style_with_fields(file: File) -> Places:
    script = file.source.script
    for _, arguments in calls_of(script, *FORMATTERS):
        options = properties(script, arguments[1]) if len(arguments) == 2 else {}
        given = {key: value for key, value in options.items() if script.at(value.start).kind == "string"}
        fields = [script.at(value.start - 2) for key, value in given.items() if key in FIELDS]
        if fields and ("datestyle" in given or "timestyle" in given):
            yield fields[0], fields[0].value


def temporal_values(script: Script) -> Iterator[tuple[str, range]]:
    """Each call that makes a Temporal object, and each use of a constant that holds one, with the call's name."""
    for start in positions(script, "Temporal"):
        maker = text_of(script, range(start, start + 5))
        if MAKES_TEMPORAL.match(maker) and script.at(start + 5).text == "(":
            end = script.partner(start + 5) + 1
            yield maker, range(start, end)
            if chain_end(script, start) == end:
                for use in uses_after(script, variable_for(script, start), end):
                    yield maker, range(use, use + 1)


@trap(
    "Temporal objects throw when they are compared with {}.",
    "Use the type's compare().",
    "calculate-event-differentials#do-not",
)
def temporal_compared_with_operator(file: File) -> Places:
    script = file.source.script
    for _, value in temporal_values(script):
        after = script.at(value.stop)
        for operator in (script.at(value.start - 1), after) if after.text not in (".", "?.") else ():
            if operator.kind == "punct" and operator.text in ("<", ">", "<=", ">="):
                yield operator, operator.text


@trap(
    "An Instant has no calendar, so adding {} throws.",
    "Use a ZonedDateTime.",
    "calculate-event-differentials#do-not",
)
def instant_plus_days(file: File) -> Places:
    script = file.source.script
    for maker, value in temporal_values(script):
        method = value.stop + 1
        if "instant" in maker.lower() and script.at(method).text in ("add", "subtract") and receiver(script, method):
            for argument in script.items(method + 1):
                units = [unit for unit in properties(script, argument) if unit in ("days", "weeks", "months", "years")]
                yield from ((script.at(method), unit) for unit in units)


@trap(
    "A plain Temporal type refuses the Z that toISOString() ends in, so this throws.",
    "Convert with toTemporalInstant().toZonedDateTimeISO(zone).",
    "capture-location-agnostic-data#do-not",
)
def plain_date_from_utc(file: File) -> Places:
    script = file.source.script
    for call, arguments in calls_of(script, "from"):
        is_plain = receiver(script, call).startswith("Plain") and receiver(script, call - 2) == "Temporal"
        if is_plain and arguments and text_of(script, arguments[0]).endswith(".toISOString()"):
            yield script.at(call)
