"""Form controls that don't validate, limit or respond as they seem to."""

from __future__ import annotations

from ....syntax.elements import Element
from ....syntax.patterns import lazy
from ...context import File
from ..cascade import is_unconditional, local_styles, surely_matches, value_in
from ..project import file_has, uses_tailwind
from ..scripts import calls_of, text_of
from ..templates import having, is_inside, keyword, lacks, named, sure_classes
from ..trap import Places, trap

PATTERN_PIECE = lazy(r"\\[pPuq]\{[^}]{0,80}\}|\\u\w{4}|\\x\w\w|\\.|--|\[\^|.")
SET_ESCAPES = ("\\d", "\\D", "\\s", "\\S", "\\w", "\\W", "\\p", "\\P")


def unescaped_in_class(pattern: str) -> str:
    """The first character in square brackets that the `v` flag, which `pattern` uses, wants escaped. Otherwise ""."""
    pieces: list[str] = PATTERN_PIECE.findall(pattern)
    depth, can_start_range, ends_range = 0, False, False
    for piece, following in zip(pieces, [*pieces[1:], ""]):
        if piece in ("[", "[^"):
            depth += 1
        elif piece == "]" and depth:
            depth -= 1
        elif (depth and piece in ("(", ")", "{", "}", "/", "|")) or (
            depth and piece == "-" and (not can_start_range or following == "]" or following.startswith(SET_ESCAPES))
        ):
            return piece
        is_character = piece not in ("[", "[^", "]", "-", "--") and not piece.startswith(SET_ESCAPES)
        can_start_range, ends_range = is_character and not ends_range, bool(depth) and piece == "-"
    return ""


@trap(
    "Browsers read pattern with the v flag, where {} in square brackets is an error, so nothing is validated.",
    "Write \\{} there.",
    "validate-input-after-interaction#do",
)
def pattern_invalid(file: File) -> Places:
    for field, pattern in having(file, "pattern"):
        # In a script's string the backslashes are doubled, and Angular validates with a plain RegExp of its own.
        is_literal = not pattern.is_bound and field.syntax not in ("lit", "angular")
        if (
            field.name == "input"
            and is_literal
            and (character := unescaped_in_class(pattern.value or ""))
            and file.project.framework != "angular"
        ):
            yield pattern, character


@trap('maxlength is ignored on type="number".', 'Use max, or inputmode="numeric" on text.', "number-currency-input#do")
def length_limit_on_number(file: File) -> Places:
    for field, limit in having(file, "maxlength"):
        if keyword(field, "type") == "number" and limit.value and not file_has(file, ".maxLength"):
            yield limit


@trap(
    "A control named {} hides the form's own {}(), so calling that throws.",
    "Rename the control.",
    "forms#do-not",
)
def control_hides_form_method(file: File) -> Places:
    script = file.source.script
    called = set()
    for call, _ in calls_of(script, "submit", "reset"):
        start = script.chain_start(call)
        chain = text_of(script, range(start, call))
        if "form" in chain.lower() and "prototype" not in chain:
            called.add(script.at(call).text)
    for control, attribute in having(file, "name", "id") if len(named(file, "form")) == 1 else ():
        if (
            attribute.value in called
            and control.name in ("button", "input")
            and control.syntax == "html"
            and is_inside(control, "form")
        ):
            yield attribute, attribute.value or ""


def is_undisplayed(file: File, field: Element) -> bool:
    if {"peer", "hidden"} <= sure_classes(field):
        return uses_tailwind(file)
    styles = [each for each in local_styles(file, field) if each.rule.get("display")]
    return bool(styles) and all(
        value_in(each.rule, "display") == "none"
        and is_unconditional(each.rule)
        and (not each.selector or surely_matches(field, each.selector))
        for each in styles
    )


@trap(
    "This input has display: none, so the keyboard can't reach it.",
    "Hide it with opacity: 0 or sr-only.",
    "switch#do-not",
)
def hidden_input_loses_keyboard(file: File) -> Places:
    if {"tabindex", "keydown", "onkeydown"} & file.source.words:  # something else may take the keys for it
        return
    for field in named(file, "input"):
        if keyword(field, "type") in ("checkbox", "radio") and lacks(field, "disabled") and is_undisplayed(file, field):
            yield field
