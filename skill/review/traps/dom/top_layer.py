"""Dialogs and popovers whose markup stops them from opening or closing as meant."""

from __future__ import annotations

from itertools import islice

from ....syntax.elements import Element
from ....syntax.patterns import lazy
from ...context import File
from ..cascade import index_of, keys_of
from ..project import project_matches
from ..scripts import calls_of
from ..templates import having, is_popover, is_whole_page, keyword, lacks, named, possible_classes
from ..trap import Places, trap

HAND_MADE_MODAL = lazy(r"(?i)overlay|backdrop|scrim|inset-0|non-?modal|\.show\(|focus-?(?:trap|lock)")
DISMISSALS = ("cancel", "close", "no", "dismiss")
MOST_CONTROLS = 200
CHANGES_HIDDEN = lazy(r"""\.hidden\b|Attribute\(\s*["'`]hidden""")


@trap("The hidden attribute keeps this hidden when it opens.", "Remove it: closed ones are hidden already.", "menu#do")
def hidden_top_layer(file: File) -> Places:
    found = [
        hidden
        for element, hidden in having(file, "hidden")
        if (element.name == "dialog" or is_popover(element)) and not hidden.is_bound and hidden.value is not None
    ]
    if found and not project_matches(file, CHANGES_HIDDEN):
        yield from found


def expects_backdrop(file: File, dialog: Element) -> bool:
    if any(name.startswith("backdrop:") for name in possible_classes(dialog)):
        return True
    styles = [style for key in keys_of(dialog) if key != "*" for style in index_of(file).styles.get(key, [])[:100]]
    return any(style.selector.endswith("::backdrop") for style in styles)


@trap(
    "The open attribute makes a <dialog> that isn't modal: it has no backdrop, and the page stays usable.",
    "Open it with showModal().",
    "dialog#do-not",
)
def dialog_open_not_modal(file: File) -> Places:
    if {"showmodal", "show-modal"} & file.source.words:
        return
    # A flag that opens it is nearly always meant as showModal(), unless the modal's parts are built by hand.
    is_built_by_hand = HAND_MADE_MODAL.search(file.text) or "daisyui" in file.project.dependencies
    for dialog in named(file, "dialog"):
        opened = dialog.get("open")
        if not opened or keyword(dialog, "aria-modal") == "false" or opened.written.startswith("bind:"):
            continue
        if expects_backdrop(file, dialog) or (opened.value is None and not is_built_by_hand):
            yield opened


@trap(
    "showModal() throws on a <dialog> that its open attribute has already opened.",
    "Remove the attribute.",
    "dialog#do-not",
)
def show_modal_on_open_dialog(file: File) -> Places:
    dialogs, script = named(file, "dialog"), file.source.script
    opened = dialogs[0].get("open") if len(dialogs) == 1 else None
    if not opened or not any(calls_of(script, "showModal")) or opened.written.startswith("bind:"):
        return
    if opened.value is None:
        # The attribute and the call follow one flag. Another condition may pick between modal and not.
        if opened.expression.isidentifier() and "modal" not in file.source.words:
            yield opened
    elif not any(calls_of(script, "close", "removeAttribute")):
        yield opened


@trap(
    'popover="{}" is an unknown value, which means manual: Esc and outside clicks don\'t close it.',
    'Write popover="auto".',
    "menu#do",
)
def popover_value(file: File) -> Places:
    for element, popover in having(file, "popover"):
        # Other text is likely to be for a library's directive of the same name.
        if (value := keyword(element, "popover")) in ("true", "popover", "false"):
            yield popover, value


@trap(
    'method="dialog" closes only a <dialog> that is around the form.',
    "Put the form inside the dialog.",
    "dialog#do",
)
def dialog_method_outside_dialog(file: File) -> Places:
    for form in named(file, "form"):
        around = {ancestor.name for ancestor in form.ancestors()}
        if keyword(form, "method") == "dialog" and not {"dialog", "template"} & around:
            wraps_dialog = any(child.name == "dialog" for child in form.children)
            if wraps_dialog or (is_whole_page(file) and "<script" not in file.text):
                yield form


@trap("A required field stops this button from closing the dialog.", "Add formnovalidate.", "dialog#do")
def cancel_is_validated(file: File) -> Places:
    for form in named(file, "form"):
        controls = list(islice(form.descendants(), MOST_CONTROLS))
        if not lacks(form, "novalidate") or not any(each.value("required") is not None for each in controls):
            continue
        for button in (each for each in controls if each.name == "button" and keyword(each, "value") in DISMISSALS):
            closes = "dialog" in (keyword(form, "method"), keyword(button, "formmethod"))
            submits = keyword(button, "type") == "submit" or lacks(button, "type")
            if closes and submits and lacks(button, "formnovalidate") and lacks(button, "onclick"):
                yield button
