"""Kind `unsupported`: what the project's browsers lack, where nothing makes up for it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile

from ...compat.browsers import list_versions, version_key
from ...compat.harmless import is_worth_a_finding
from ...compat.mapping.uses import VENDOR_PREFIXES, Stranger, Use
from ...compat.status import PARTIAL, YES
from ...compat.store import Entry
from ...syntax.css.rules import Declaration
from ...syntax.elements import Element
from ..finding import Finding
from .uses import guide_for, is_abandoned, uses_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..context import File
    from .excuses.reasons import Excuses

MEETS = "meets target"
BUILT_ON_CHROMIUM = {"opera", "opera_android", "samsunginternet_android", "webview_android", "oculus"}
# Where the data has no record of a browser's own engine, it gives the first version that was built on Chromium.
FIRST_ON_CHROMIUM = {"webview_android": ("4.4", "37"), "edge": ("79",), "opera": ("15",), "opera_android": ("14",)}
ALIGNMENT = ("css.properties.align-", "css.properties.justify-content.")
FIRST_FLEX_KEYWORDS = ("auto", "center", "baseline", "flex-start", "flex-end", "space-between", "space-around")
# The data calls these partial, but where they are absent a use throws.
ABSENT_IN_PART_OF_IOS = {
    "api.Notification": "iOS outside an installed app",
    "api.Element.requestFullscreen": "iOS on an iPhone",
}
EARLY_VERSIONS = {"chrome": "5", "firefox": "4", "safari": "5"}


def gaps_of(file: File, entry: Entry) -> dict[str, str]:
    """Thousands of keys share a status, so this is kept by status for each target."""
    known = file.shared.setdefault(f"gaps {id(file.target)}", {})
    assert isinstance(known, dict)
    if id(entry.status) not in known:
        known[id(entry.status)] = file.target.gaps(entry.status)
    return dict(known[id(entry.status)])


def comes_with_its_object(file: File, entry: Entry) -> bool:
    """Whether it is a member of a new kind of object. What makes the object is reported, and that is enough."""
    root, interface, name = [*entry.id.split("."), "", ""][:3]
    owner = file.store.key(f"api.{interface}") if root == "api" and interface[:1].isupper() else None
    is_member = name and name != interface and not name.endswith("_static")
    return bool(owner and is_member and gaps_of(file, owner).items() >= gaps_of(file, entry).items())


def is_ancient(entry: Entry) -> bool:
    firsts = ((entry.status.first_version(browser), early) for browser, early in EARLY_VERSIONS.items())
    return all(first and version_key(first) <= version_key(early) for first, early in firsts)


def is_a_hole_in_the_data(file: File, entry: Entry) -> bool:
    """No browser in use lacks `text-align: center`, nor one built on Chromium the CSS that it has had for years."""
    gaps = gaps_of(file, entry)
    is_keyword = entry.id.startswith("css.properties.") and entry.id.count(".") == 3
    if entry.id.startswith(ALIGNMENT) and entry.id.rpartition(".")[2] in FIRST_FLEX_KEYWORDS:
        return True  # the data dates these by their use outside a flex box
    unrecorded = {**FIRST_ON_CHROMIUM, "ie": ("",) if is_keyword else ()}  # keywords got keys after IE's time
    if all(first in unrecorded.get(browser, ()) for browser, first in gaps.items()) and is_ancient(entry):
        return True
    is_old = entry.status.high_date and entry.id.startswith(("css.", "javascript."))
    return bool(is_old) and gaps.keys() <= BUILT_ON_CHROMIUM and not any(gaps.values())


def is_absent_on_iphones(file: File, entry: Entry) -> bool:
    tests_for_push = entry.id == "api.Notification" and "pushmanager" in file.source.words  # iOS has both or neither
    return entry.id in ABSENT_IN_PART_OF_IOS and "safari_ios" in gaps_of(file, entry) and not tests_for_push


def plain_reason(file: File, use: Use) -> str:
    """A reason to stay quiet that needs no look at the code around the use."""
    if not use.entries:
        return "not in the data"
    if not all(gaps_of(file, entry) for entry in use.entries):
        return MEETS
    entry = use.entries[0]
    if any(file.target.is_partial(each.status) for each in use.entries) and not is_absent_on_iphones(file, entry):
        return "partial"
    if is_a_hole_in_the_data(file, entry):
        return "hole in the data"
    if entry.id.startswith("api.Document.execCommand."):
        return "reported as legacy"
    if not all(is_worth_a_finding(each.id) for each in use.entries):
        return "harmless"
    if entry.name != entry.id or any(part.startswith(VENDOR_PREFIXES) for part in entry.id.split(".")):
        return "written for one engine"
    if comes_with_its_object(file, entry):
        return "part of another"
    if is_abandoned(entry):
        return "reported as unknown"
    return "lowered" if file.project.lowers(entry.id) else "polyfilled" if file.project.polyfills(entry.id) else ""


def is_descriptor_of(use: Use, failing: dict[object, list[str]]) -> bool:
    """Whether it describes an at-rule that is missing itself, as `inherits` does `@property`."""
    keys = failing.get(use.node.parent, []) if isinstance(use.node, Declaration) else []
    return any(key.startswith("css.at-rules.") and use.key.startswith(f"{key}.") for key in keys)


def verdicts(file: File) -> Iterator[tuple[Use, str]]:
    """Every use, with the reason why it isn't reported, or "" if it is."""
    excuses: Excuses | None = None
    failing: dict[object, list[str]] = {}  # the keys that have failed, by the node that they are in
    uses = uses_of(file)
    misspelt = {use.node for use in uses if isinstance(use, Stranger) and use.what == "value" and use.known}
    for use in uses:
        reason = plain_reason(file, use)
        if not reason and isinstance(use.node, Declaration) and use.node in misspelt:
            reason = "reported as unknown"
        if not reason:
            from .excuses.reasons import Excuses  # most files need none

            excuses = excuses or Excuses(file)
            earlier = failing.setdefault(use.node, [])
            is_part = any(use.key.startswith(f"{key}.") for key in earlier[-8:])
            is_part = is_part or (isinstance(use.node, Declaration) and bool(earlier))  # it is dropped as a whole
            is_part = is_part or is_descriptor_of(use, failing)
            reason = "part of another" if is_part else excuses.reason(use, gaps_of(file, use.entries[0]))
            earlier.append(use.key)
        yield use, reason


def fix_for(file: File, use: Use) -> str:
    key, store = use.key, file.store
    if isinstance(use.node, Declaration) and key.startswith("css.properties.") and use.node.name not in key.split("."):
        key = f"css.properties.{use.node.name}"  # a longhand's value, written in its shorthand
    for name in store.spellings(key):
        entry = store.spelled(key, name)
        if name.startswith("-") and entry and not set(gaps_of(file, entry)) & set(gaps_of(file, use.entries[0])):
            return f"Put {name} before it."
    if key.startswith("css."):
        return fix_for_css(use)
    if key.startswith("javascript.") and not key.startswith("javascript.builtins."):
        return "Use older syntax, or have the build rewrite it."
    return "Test for it, and add a fallback or a polyfill."


def fix_for_css(use: Use) -> str:
    from ..guards.styles import is_never_dropped

    if not isinstance(use.node, Declaration) or use.offset == use.node.offset:
        return "Add a fallback, with @supports."
    if is_never_dropped(use.node):
        return "Put it under @supports: with a variable, an earlier value is no fallback."
    return "Put an older value before it, or use @supports."


def layout_of(key: str) -> str:
    """`flex` for `gap.flex_context`."""
    words = key.replace(".", "_").split("_")
    return next((word for word in ("flex", "grid", "block") if word in words[3:] and "context" in words), "")


def describe(use: Use) -> str:
    """The code, and which form of it is meant where the code's name doesn't say: `rgb() (relative syntax)`."""
    parts = use.key.split(".")
    if isinstance(use.node, Declaration) and use.offset > use.node.offset:
        form = f" ({parts[-1].replace('_', ' ')})" if parts[-1].lower() not in use.text and "_" in parts[-1] else ""
        is_keyword = not use.text.endswith("()") and parts[1] == "properties"
        return (f"{use.node.name}: {use.text or use.node.value[:40]}" if is_keyword else use.text) + form
    if isinstance(use.node, Declaration) and len(use.entries) == 1 and (layout := layout_of(use.key)):
        value = f": {use.node.value[:40]}" if use.key.endswith("_in_flex") else ""
        return f"{use.text}{value} in {layout} layout"
    if isinstance(use.node, Element) and use.text.replace("-", "").isalpha():
        return f"The attribute {use.text}"
    if ".Iterator." in use.key and "." not in use.text:
        return f"An iterator's {use.text}"
    return use.text.replace("the ", "The ", 1) if use.text.startswith("the ") else use.text.removeprefix("current.")


def first_with_any_of(entry: Entry, browser: str) -> str:
    """The version that brought part of it, if the whole came later. Otherwise ""."""
    history = entry.status.released_history(browser)
    since = list(takewhile(lambda step: step[1] in (PARTIAL, YES), reversed(history)))
    return since[-1][0] if len(since) > 1 and since[0][1] == YES else ""


def lacking_browsers(file: File, entry: Entry) -> str:
    """Without those that have part of it, where "missing" would be untrue."""
    gaps, floors = gaps_of(file, entry), file.target.certain
    absent = [name for name in gaps if entry.status.level(name, floors[name]) != PARTIAL]
    lacking = {name: first_with_any_of(entry, name) or gaps[name] for name in absent}
    if not lacking and is_absent_on_iphones(file, entry):
        return ABSENT_IN_PART_OF_IOS[entry.id]
    return list_versions(lacking or gaps, " before ")


def find(file: File) -> Iterator[Finding]:
    for use, reason in verdicts(file):
        if not reason:
            entry = use.entries[0]
            message = f"{describe(use)} is missing in {lacking_browsers(file, entry)}."
            # A key of an old feature, such as `dom`, is a rule of its own.
            features = (each.id for each in file.store.features(entry.features) if gaps_of(file, each))
            rule = next(features, entry.id)
            guide = guide_for(file, entry, "fallback")
            yield Finding("unsupported", rule, use.offset, message, fix_for(file, use), guide, key=entry.id)
