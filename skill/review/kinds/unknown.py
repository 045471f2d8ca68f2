"""Kind `unknown`: names that no browser has, because they are invented, misspelt or from a withdrawn draft.

Frameworks and preprocessors add names of their own, so in some places only a withdrawn name or a near miss counts.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...compat.mapping.css.terms import GLOBAL_KEYWORDS
from ...compat.mapping.uses import VENDOR_PREFIXES, Stranger, Use
from ...syntax.css.rules import Declaration, Rule
from ...syntax.elements import Element
from ..finding import Finding
from .unknown_names import RENAMED, RENAMED_MEMBERS
from .uses import guide_for, is_abandoned, mapper_of, project_defines, runs_on_a_server, uses_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..context import File

# What CSS modules, Vue, Angular, Less, Emotion, Tailwind and their like add to CSS.
TOOL_NAMES = {"composes", "compose-with", "label", ":global", ":local", ":export", ":import", ":extend", ":deep"}
TOOL_NAMES |= {":slotted", "::v-deep", "::v-slotted", "::v-global", "::ng-deep", "::deep", ":external", ":vars"}
TOOL_NAMES |= {"@content", "@source", "@screen"}
TOOL_UNITS = ("rpx", "upx")
STYLE_BLOCKS = ("", "media", "supports", "container", "layer", "scope", "starting-style", "mixin", "include", "if")
STYLE_BLOCKS += (
    "else",
    "each",
    "for",
    "utility",
    "position-try",
    "font-face",
    "property",
    "view-transition",
    "keyframes",
)
LEFT_TO_TRAPS = ("command", "container", "anchor-name", "position-anchor", "position-try-fallbacks", "timeline-scope")
FORGIVING = ("crossorigin", "hidden", "preload")  # any value of these does something sensible
NEW_ATTRIBUTES = ("popover", "command", "invoke", "interest", "closedby", "shadowroot")
CHECKED_STATICS = ("Array", "Object", "Promise", "String", "Number", "Math", "JSON", "Map", "Set", "URL", "AbortSignal")
CHECKED_STATICS += ("Intl", "CSS", "Iterator", "Date", "RegExp", "Response")


def known_names(file: File, stranger: Stranger) -> list[str]:
    """The names that it could be a misspelling of, written as it is."""
    store = file.store
    patterns = {
        "property": ("css.properties.", "{}"),
        "selector": ("css.selectors.", stranger.text[: 1 + stranger.text.startswith("::")] + "{}"),
        "at-rule": ("css.at-rules.", "@{}"),
        "element": ("html.elements.", "<{}>"),
        "attribute": ("html.global_attributes.", "{}"),
    }
    if stranger.what == "function":
        return [name for name in mapper_of(file).keys.grammar.names() if name.endswith("()")]
    if stranger.what == "media feature":
        names = list(mapper_of(file).keys.children("css.at-rules.media"))
        return [*names, "min-width", "max-width", "min-height", "max-height"]
    if stranger.what not in patterns or (stranger.known and stranger.what == "selector"):
        return stranger.known
    prefix, form = patterns[stranger.what]
    families = (name for name in store.index.family_names() if name.startswith(prefix))
    return [*stranger.known, *(form.format(name[len(prefix) :]) for name in families)]


def is_slip(typed: str, name: str) -> bool:
    """Whether one is the other with a letter added, dropped or changed, or with two letters swapped."""
    if abs(len(typed) - len(name)) > 1 or typed == name:
        return False
    start = next((index for index, (a, b) in enumerate(zip(typed, name)) if a != b), min(len(typed), len(name)))
    typed, name = typed[start:], name[start:]
    is_swap = typed[:2] == name[1::-1] and typed[2:] == name[2:]
    return is_swap or typed[1:] == name or typed == name[1:] or typed[1:] == name[1:]


def near_miss(file: File, stranger: Stranger) -> str:
    key = f"near {stranger.what} {stranger.owner} {stranger.text}"
    if key not in file.shared:
        typed, known = stranger.text.removesuffix("()"), known_names(file, stranger)
        is_long = len(typed.strip(":@<>")) > (3 if stranger.what in ("value", "property") else 4)
        slips = (name for name in known if is_long and is_slip(typed, name.removesuffix("()")))
        file.shared[key] = next(slips, "")
    return str(file.shared[key])


def is_plain_css(file: File, node: Rule | Declaration) -> bool:
    """Whether it goes to the browser as it is written."""
    rule = node.parent if isinstance(node, Declaration) else node
    around = (rule, *rule.ancestors())
    if any(each.prelude.startswith((":export", ":import", ":vars")) for each in around) or "/native" in file.text:
        return False
    if rule.origin == "object":
        element = rule.element
        return bool(element and not element.is_component and element.get("style") and not rule.parent)
    blocks = around if isinstance(node, Declaration) else around[1:]
    return all(each.at.removeprefix("-webkit-") in STYLE_BLOCKS for each in blocks)


def is_certain(file: File, stranger: Stranger, meant: str) -> bool:
    """Whether it can be nothing but a mistake. `meant` is the name that it is one slip from, if any."""
    node, what = stranger.node, stranger.what
    if isinstance(node, (Rule, Declaration)):
        if stranger.text.removesuffix("()") in TOOL_NAMES or not is_plain_css(file, node):
            return False
        if isinstance(node, Declaration) and what != "property":
            is_foreign = "=" in node.code or ":" in node.code or "\\" in node.code or "@value" in file.text
            if (
                is_foreign
                or node.name in LEFT_TO_TRAPS
                or stranger.text.endswith(TOOL_UNITS)
                or node.value in ("null", "true", "false")
            ):
                return False
        return bool(meant) or what not in ("function", "at-rule")
    if isinstance(node, Element):
        has_own_tags = node.syntax != "html" or file.project.framework in ("angular", "vue", "nuxt")
        if what == "element":
            return (bool(meant) and node.syntax != "vue") or not has_own_tags
        if what == "attribute":
            return stranger.text.isalpha() and (bool(meant) or stranger.text.startswith(NEW_ATTRIBUTES))
        return (
            "-" not in node.name
            and stranger.owner not in LEFT_TO_TRAPS
            and (bool(meant) or stranger.owner not in FORGIVING)
        )
    is_call = isinstance(node, int) and file.source.script.at(node + 1).text == "("
    is_core = what == "static" and stranger.owner in CHECKED_STATICS
    return (
        is_call
        and not stranger.is_guess
        and (is_core or (what == "member" and bool(meant)))
        and not project_defines(file, stranger.text)
    )


def written(use: Use) -> str:
    """As the table of renamed names has it."""
    if isinstance(use, Stranger) and use.what == "value":
        return f"{use.owner}: {use.text}"
    if isinstance(use.node, Declaration) and use.offset >= use.node.value_offset and not use.text.endswith("()"):
        return f"{use.node.name}: {use.text}"
    return use.text


def is_withdrawn(file: File, use: Use) -> bool:
    """An old name beside today's is there for old browsers, and a component may have any name."""
    node, (today, _) = use.node, RENAMED[written(use)]
    if use.entries and not use.entries[0].status.nowhere:
        return False
    if isinstance(node, Declaration):
        return not node.parent.get(today) and not any(each.at == "supports" for each in node.parent.ancestors())
    if isinstance(node, Element):
        is_element = use.text.startswith("<")
        return not node.get(today) and not (
            is_element and node.syntax == "vue" and node.name in ("popup", "permission", "menuitem")
        )
    return isinstance(node, Rule)


def finding(file: File, name: str, offset: int, message: str, today: str, key: str = "") -> Finding:
    fix = f"Use {today}." if today else "Remove it, or look up the real name."
    guide = guide_for(file, file.store.key(key)) if key else ""
    return Finding("unknown", name.replace(": ", ":").replace(" ", ""), offset, message, fix, guide, key=key)


def judge(file: File, use: Use) -> Finding | None:
    name = written(use)
    if name in RENAMED and is_withdrawn(file, use):
        return finding(file, name, use.offset, f"No browser has {name}: it was renamed or withdrawn.", *RENAMED[name])
    if not isinstance(use, Stranger):
        entry = use.entries[0]
        is_gone = not use.is_guess and not isinstance(use.node, int) and is_abandoned(entry)
        if is_gone and not use.text.lstrip(":@").startswith(VENDOR_PREFIXES) and entry.name == entry.id:
            return finding(file, name, use.offset, f"No browser has {name} any more.", "")
        return None
    if renamed := RENAMED_MEMBERS.get(f"{use.owner}.{name}"):
        is_own = project_defines(file, name)
        return None if is_own else finding(file, name, use.offset, f"No browser has {use.owner}.{name}.", *renamed)
    if use.is_plausible and (use.what != "property" or name.startswith(VENDOR_PREFIXES)):
        return None
    meant = "" if use.is_plausible else use.known[0] if use.what == "selector" and use.known else near_miss(file, use)
    if not is_certain(file, use, meant):
        return None
    where = f" for {use.owner}" if use.owner else ""
    if (
        not meant
        and use.what == "value"
        and 0 < len(choices := [each for each in use.known if each not in GLOBAL_KEYWORDS]) <= 6
    ):
        meant = f"one of {', '.join(choices)}"
    return finding(file, name, use.offset, f"No browser has the {use.what} {use.text}{where}.", meant)


def withdrawn_members(file: File) -> Iterator[Finding]:
    """Those that are known by their names alone, whatever they are members of."""
    for name, renamed in RENAMED_MEMBERS.items():
        if name[0].islower() and name in file.text and not project_defines(file, name.rpartition(".")[2]):
            script = file.source.script
            offset = script.code.find(name)
            token = script.at(script.index_at(offset)) if offset >= 0 else None
            if (
                token
                and token.text == name.partition(".")[0]
                and renamed[0].rstrip("()") not in script.code.replace(name, "")
            ):
                yield finding(file, name, offset, f"No browser has {name}: it was renamed or withdrawn.", *renamed)


def find(file: File) -> Iterator[Finding]:
    findings = [each for use in uses_of(file) if (each := judge(file, use))]
    findings += [] if file.source.is_style else withdrawn_members(file)
    return iter([] if findings and runs_on_a_server(file) else findings)
