"""For `check`: the cases that a rule's Keep line excuses, where the code around a finding shows them."""

from __future__ import annotations

import os
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import cached_property
from itertools import islice

from ...syntax.css.rules import Rule
from ...syntax.elements import Element
from ...syntax.patterns import lazy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..context import File

REACH = 400  # characters on each side that count as near
MOST_DESCENDANTS = 50
CONTROL = lazy(
    r"(?i)\A(?:a|label|summary|select|textarea|iframe|video)\Z|button|btn|link|input|checkbox|radio|switch|toggle"
)
CONTROL_DIRECTIVE = lazy(r"mat-?(?:tab-?link|menu-?item|sort-?header)|cdk(?:menuitem|option)")  # these bring keys
ONLY_PASSES_ON = lazy(r"stopPropagation|\.focus\(|\.click\(|currentTarget")
NOT_MODAL = lazy(r"(?i)popover|popup|picker|dropdown|menu|tooltip|toast|cookie|footer|toolbar")
DECORATION = lazy(r"(?i)backdrop|overlay|background|\bbg\b|mask|scrim|curtain")
ON_A_POINT = lazy(r"(?i)thumb|handle|ripple|dot\b|marker|pulse|ring\b|circle|knob|cursor")
OVERSIZED = lazy(r"\b[1-9]\d\d(?:%|v[whm])")
HAS_A_CARET = lazy(r"(?i)input(?!\[type=.?(?:range|checkbox|radio|button|submit))|textarea|field|edit|prosemirror")
NOT_A_CONTROL = lazy(
    r"(?i)(?:popup|menu|panel|content|main|page|view|list|root|host|wrap|body|canvas|\bdiv|\bh\d)\W{0,3}:focus"
)
SHOWS_FOCUS = ("box-shadow", "border", "background", "color", "text-decoration", "opacity", "filter")
NAMES_A_BROWSER = lazy(
    r"(?i)chrom|firefox|safari|msie|trident|edg[e/]|opera|mobi|android.{0,40}ip(?:hone|ad)|ip(?:hone|ad).{0,40}android"
)
WORKAROUND = lazy(r"(?i)bug|issue|work.?around|hack|quirk|broken|crash|fix|n't|\bnot\b|https?:")
PLATFORM_MODULE = lazy(r"(?i)browser|device|platform|agent|environment|\benv\b|detect|constants|\bis[-_]?[a-z]+\.")
KEEPS_THE_ANSWER = lazy(r"(?i)(?:mobile|desktop|tablet|small|narrow|wide)\w{0,20}(?:\.value)?\s{0,9}[=(:]|useState")
DROPS_ON_PURPOSE = lazy(r"(?i)strip|remov|drop|undefined|prox|serial|plain|function")
LOGGED = lazy(r"(?i)(?:console\.\w{1,9}|log|debug)\([^;\n]{0,100}\Z")
DEFINES_DOLLAR = lazy(r"(?:const |let |var |function |window\.)\$ ?[=(]")
REACTIVE = lazy(r"\b(?:watch|store|reactive|observable|Proxy)\(")
RENDERING_BUG = lazy(r"(?i)bug|fix|issue|work.?around|chrom|safari|\bios\b|flicker|glitch")
SETS_CLASS_NAME = lazy(r"className\s{0,9}\+?=[^=]")
BARE_SIGNAL = lazy(r"""postMessage\(\{ ?\w{1,20}: ['"][\w:-]{1,60}['"] ?\},""")
SOMEONE_ELSES_SECRET = lazy(r"admin|users|integration|provider")
SECRET_FIELD = lazy(r"(?i)token|secret|api.?key|smtp|proxy")
PROXY_STATE = ("solid-js", "mobx", "valtio", "immer", "alpinejs", "@reduxjs/toolkit", "vue", "svelte")
DESKTOP_SHELLS = ("electron", "@tauri-apps/api")
THROWAWAY_FOLDERS = {"demo", "demos", "example", "examples", "playground", "sandbox", "debug"}
MORE_THAN_A_TOOLTIP = lazy(r"TippyComponent|\binteractive\b")


class Surroundings:
    """One file, asked about the places of its findings. Each question is named for the rule that it excuses."""

    def __init__(self, file: File) -> None:
        self.file = file
        self.source = file.source

    def excuses(self, rule_id: str, offset: int) -> bool:
        if rule_id.startswith("jquery") and self.has_its_own_dollar:
            return True
        return rule_id in QUESTIONS and QUESTIONS[rule_id](self, offset)

    @cached_property
    def elements(self) -> dict[int, Element]:
        return {element.offset: element for element in self.source.elements}

    @cached_property
    def declaration_offsets(self) -> list[int]:
        return [declaration.offset for declaration in self.source.declarations]

    def rule_at(self, offset: int) -> Rule | None:
        index = bisect_right(self.declaration_offsets, offset) - 1
        return self.source.declarations[index].parent if index >= 0 else None

    def near(self, offset: int) -> str:
        return self.file.text[max(0, offset - REACH) : offset + REACH]

    def rest_of_line(self, offset: int) -> str:
        return self.file.text[offset : offset + 2 * REACH].partition("\n")[0]

    def comments_before(self, offset: int) -> str:
        """Those just above the place, and on its line."""
        comments, line_end = self.source.comments, offset + len(self.rest_of_line(offset))
        nearby = comments[bisect_left(comments, (offset - REACH, 0)) : bisect_left(comments, (line_end, 0))]
        return " ".join(self.file.text[start : min(end, start + REACH)] for start, end in nearby)

    def has_any(self, packages: tuple[str, ...]) -> bool:
        return any(package in self.file.project.dependencies for package in packages)

    @cached_property
    def has_its_own_dollar(self) -> bool:
        file = self.file
        if self.has_any(("jquery",)) or file.project_mentions("jquery") or file.project_mentions("jQuery"):
            return False
        return any(DEFINES_DOLLAR.search(each.text) for each in file.others_that_mention("document."))

    def div_button(self, offset: int) -> bool:
        if not (element := self.elements.get(offset)):
            return False
        family = (*islice(element.descendants(), MOST_DESCENDANTS), *islice(element.ancestors(), 2))
        click = element.get("onclick")
        handler = click.raw[:REACH] if click else ""
        has_directive = any(CONTROL_DIRECTIVE.match(each.name) for each in element.attributes)
        return (
            has_directive or any(CONTROL.search(each.name) for each in family) or bool(ONLY_PASSES_ON.search(handler))
        )

    def div_modal(self, offset: int) -> bool:
        if not (element := self.elements.get(offset)):
            return False
        classes = attribute.raw[:REACH] if (attribute := element.get("class")) else ""
        names = f"{os.path.basename(self.file.path)} {classes}"
        is_popup = bool(NOT_MODAL.search(names)) and "modal" not in names.lower()
        return is_popup or element.value("aria-modal") == "false"

    def full_height_vh(self, offset: int) -> bool:
        if not (rule := self.rule_at(offset)):
            return False
        values = {name: declaration.value for name, declaration in rule.by_name.items()}
        is_behind = values.get("pointer-events") == "none" or values.get("z-index", "").startswith("-")
        is_bare = "display" not in values and bool(DECORATION.search(rule.prelude))  # it lays nothing out
        return is_behind or is_bare or self.has_any(DESKTOP_SHELLS)

    def transform_centering(self, offset: int) -> bool:
        if not (rule := self.rule_at(offset)):
            return False
        sizes = (rule.get(name) for name in ("width", "height", "min-width", "min-height"))
        overflows = any(size and OVERSIZED.search(size.value) for size in sizes)
        return overflows or bool(rule.get("animation") or ON_A_POINT.search(" ".join(rule.full_selectors)))

    @cached_property
    def shows_focus_elsewhere(self) -> bool:
        focused = (rule for rule in self.source.rules if ":focus" in rule.code)
        return any(each.name.startswith(SHOWS_FOCUS) for rule in focused for each in rule.declarations)

    def outline_none(self, offset: int) -> bool:
        if not (rule := self.rule_at(offset)):
            return False
        if rule.parent and rule.parent.get("resize"):
            return True  # a textarea
        subjects = [selector.split()[-1] for selector in rule.full_selectors]
        is_plain = bool(subjects) and all(HAS_A_CARET.search(each) or NOT_A_CONTROL.search(each) for each in subjects)
        is_named = all(each[0] in ".#&" for each in subjects)  # a bare `input:focus` is every field and checkbox
        return is_named and (is_plain or self.shows_focus_elsewhere)

    def user_agent_sniffing(self, offset: int) -> bool:
        """No feature test names the system, and a module of flags serves bugs that we can't see from here."""
        is_module = "export" in self.file.text and PLATFORM_MODULE.search(os.path.basename(self.file.path))
        return bool(
            is_module
            or WORKAROUND.search(self.comments_before(offset))
            or not NAMES_A_BROWSER.search(self.near(offset))
        )

    def window_width_breakpoint(self, offset: int) -> bool:
        script = self.source.script
        is_in_a_block = script.opener(script.opener(script.index_at(offset))) >= 0
        before = self.file.text[max(0, offset - 60) : offset]
        return is_in_a_block and "resize" not in self.source.words and not KEEPS_THE_ANSWER.search(before)

    def json_clone(self, offset: int) -> bool:
        is_logged = LOGGED.search(self.file.text, max(0, offset - 120), offset)
        return bool(is_logged or DROPS_ON_PURPOSE.search(self.comments_before(offset))) or self.has_proxies

    @cached_property
    def has_proxies(self) -> bool:
        return self.has_any(PROXY_STATE) or bool(REACTIVE.search(self.file.text))

    def post_message(self, offset: int) -> bool:
        return bool(BARE_SIGNAL.match(self.file.text, offset))

    def password_autocomplete_off(self, offset: int) -> bool:
        path = self.file.path_in_package.lower()
        return bool(SOMEONE_ELSES_SECRET.search(path) or SECRET_FIELD.search(self.near(offset)))

    def random_id(self, offset: int) -> bool:
        return "crypto" in self.near(offset)  # then this is its fallback

    def translate_z_hack(self, offset: int) -> bool:
        return bool(RENDERING_BUG.search(self.comments_before(offset)))

    def ms_high_contrast(self, offset: int) -> bool:
        """Asking for `none` is the old way to find Internet Explorer."""
        return "none" in self.rest_of_line(offset)

    def class_name_editing(self, offset: int) -> bool:
        """Taking a part of the name edits nothing."""
        line = self.rest_of_line(offset)
        return line.startswith("className.") and not SETS_CLASS_NAME.search(self.near(offset))

    def native_dialog(self, offset: int) -> bool:
        return not THROWAWAY_FOLDERS.isdisjoint(self.file.path_in_package.lower().split("/"))

    def imports_only_types(self, offset: int) -> bool:
        return self.file.text[max(0, offset - REACH) : offset].rpartition("import ")[2].startswith("type ")

    def tooltip_library(self, offset: int) -> bool:
        return self.imports_only_types(offset) or bool(MORE_THAN_A_TOOLTIP.search(self.file.text))


QUESTIONS: dict[str, Callable[[Surroundings, int], bool]] = {
    "div-button": Surroundings.div_button,
    "div-modal": Surroundings.div_modal,
    "full-height-vh": Surroundings.full_height_vh,
    "transform-centering": Surroundings.transform_centering,
    "outline-none": Surroundings.outline_none,
    "user-agent-sniffing": Surroundings.user_agent_sniffing,
    "window-width-breakpoint": Surroundings.window_width_breakpoint,
    "json-clone": Surroundings.json_clone,
    "translate-z-hack": Surroundings.translate_z_hack,
    "ms-high-contrast": Surroundings.ms_high_contrast,
    "class-name-editing": Surroundings.class_name_editing,
    "post-message-any-origin": Surroundings.post_message,
    "password-autocomplete-off": Surroundings.password_autocomplete_off,
    "random-id": Surroundings.random_id,
    "native-dialog": Surroundings.native_dialog,
    "tooltip-library": Surroundings.tooltip_library,
    "positioning-library": Surroundings.imports_only_types,
}
