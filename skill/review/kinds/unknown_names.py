"""What a name that no browser has was meant to be: today's name for a withdrawn one, or the name it misspells."""

from __future__ import annotations

from ...compat.mapping.uses import Keys, Stranger

# The old name as written, today's, and today's key without `css.` or `html.`.
RENAMED_TEXT = """
inset-area                  | position-area                        | properties.position-area
inset-area()                | a position-area value                | properties.position-try-fallbacks
position-try-options        | position-try-fallbacks               | properties.position-try-fallbacks
position-fallback           | position-try-fallbacks               | properties.position-try-fallbacks
anchor-default              | position-anchor                      | properties.position-anchor
anchor-scroll               | position-anchor                      | properties.position-anchor
@position-fallback          | @position-try                        | at-rules.position-try
@try                        | @position-try                        | at-rules.position-try
@scroll-timeline            | animation-timeline: scroll()         | properties.animation-timeline
animation-time-range        | animation-range                      | properties.animation-range
scroll-timeline-attachment  | timeline-scope                       | properties.timeline-scope
view-timeline-attachment    | timeline-scope                       | properties.timeline-scope
page-transition-tag         | view-transition-name                 | properties.view-transition-name
::page-transition           | ::view-transition                    | selectors.view-transition
::page-transition-container() | ::view-transition-group()          | selectors.view-transition-group
::page-transition-outgoing-image() | ::view-transition-old()       | selectors.view-transition-old
::page-transition-incoming-image() | ::view-transition-new()       | selectors.view-transition-new
@initial                    | @starting-style                      | at-rules.starting-style
@nest                       | & in a nested rule                   | selectors.nesting
@viewport                   | <meta name="viewport">               | elements.meta.name.viewport
@when                       | @media or @supports                  | at-rules.supports
leading-trim                | text-box-trim                        | properties.text-box-trim
text-edge                   | text-box-edge                        | properties.text-box-edge
text-space-collapse         | white-space-collapse                 | properties.white-space-collapse
form-sizing                 | field-sizing                         | properties.field-sizing
reading-order-items         | reading-flow                         | properties.reading-flow
scroll-start-target         | scroll-initial-target                | properties.scroll-initial-target
scroll-snap-points-x        | scroll-snap-align                    | properties.scroll-snap-align
scroll-snap-points-y        | scroll-snap-align                    | properties.scroll-snap-align
scroll-snap-destination     | scroll-padding                       | properties.scroll-padding
scroll-snap-coordinate      | scroll-snap-align                    | properties.scroll-snap-align
scroll-boundary-behavior    | overscroll-behavior                  | properties.overscroll-behavior
motion-offset               | offset-distance                      | properties.offset-distance
interest-target-delay       | interest-delay                       | properties.interest-delay
interest-show-delay         | interest-delay-start                 | properties.interest-delay-start
interest-hide-delay         | interest-delay-end                   | properties.interest-delay-end
masonry-auto-flow           | display: grid-lanes                  | properties.display.grid-lanes
masonry-template-tracks     | display: grid-lanes                  | properties.display.grid-lanes
display: masonry            | display: grid-lanes                  | properties.display.grid-lanes
grid-template-rows: masonry | display: grid-lanes                  | properties.display.grid-lanes
grid-template-columns: masonry | display: grid-lanes               | properties.display.grid-lanes
appearance: base            | appearance: base-select              | properties.appearance.base-select
cursor: hand                | cursor: pointer                      | properties.cursor
color-contrast()            | contrast-color()                     | types.color.contrast-color
:any()                      | :is()                                | selectors.is
:closed                     | :not(:open)                          | selectors.open
:top-layer                  | :popover-open or :modal              | selectors.popover-open
:popup-open                 | :popover-open                        | selectors.popover-open
:focus-ring                 | :focus-visible                       | selectors.focus-visible
:user-error                 | :user-invalid                        | selectors.user-invalid
:has-interest               | :interest-source                     | selectors.interest-source
:target-of-interest         | :interest-target                     | selectors.interest-target
:target-within              | :has(:target)                        | selectors.has
::select-arrow              | ::picker-icon                        | selectors.picker-icon
::check                     | ::checkmark                          | selectors.checkmark
::content                   | ::slotted()                          | selectors.slotted
::shadow                    | ::part()                             | selectors.part
<selectlist>                | <select> with appearance: base-select | properties.appearance.base-select
<selectmenu>                | <select> with appearance: base-select | properties.appearance.base-select
<selectedoption>            | <selectedcontent>                    | elements.selectedcontent
<selectedvalue>             | <selectedcontent>                    | elements.selectedcontent
<popup>                     | the popover attribute                | global_attributes.popover
<permission>                | <geolocation> or <usermedia>         | elements.geolocation
<menuitem>                  | a <button> in a popover              | global_attributes.popover
invoketarget                | commandfor                           | elements.button.commandfor
invokeaction                | command                              | elements.button.command
interesttarget              | interestfor                          | elements.button.interestfor
popup                       | popover                              | global_attributes.popover
popovertoggletarget         | popovertarget                        | elements.button.popovertarget
popovershowtarget           | popovertarget with popovertargetaction="show" | elements.button.popovertarget
popoverhidetarget           | popovertarget with popovertargetaction="hide" | elements.button.popovertarget
popuptoggletarget           | popovertarget                        | elements.button.popovertarget
lightdismiss                | closedby="any"                       | elements.dialog.closedby
shadowroot                  | shadowrootmode                       | elements.template.shadowrootmode
importance                  | fetchpriority                        | elements.img.fetchpriority
type: datetime              | type="datetime-local"                | elements.input.type_datetime-local
"""
# Members, as `owner.name`. Those with no owner are known by their names alone.
RENAMED_MEMBERS = {
    "groupToMap": ("Map.groupBy()", "javascript.builtins.Map.groupBy"),
    "groupByToMap": ("Map.groupBy()", "javascript.builtins.Map.groupBy"),
    "Array.group": ("Object.groupBy()", "javascript.builtins.Object.groupBy"),
    "Array.groupBy": ("Object.groupBy()", "javascript.builtins.Object.groupBy"),
    "Array.flatten": ("flat()", "javascript.builtins.Array.flat"),
    "Array.contains": ("includes()", "javascript.builtins.Array.includes"),
    "Map.emplace": ("getOrInsert()", "javascript.builtins.Map.getOrInsert"),
    "Map.upsert": ("getOrInsert()", "javascript.builtins.Map.getOrInsert"),
    "Temporal.TimeZone": ("a time zone's name, as a string", "javascript.builtins.Temporal"),
    "Temporal.Calendar": ("a calendar's name, as a string", "javascript.builtins.Temporal"),
    "createDocumentTransition": ("document.startViewTransition()", "api.Document.startViewTransition"),
    "transitionWhile": ("event.intercept()", "api.NavigateEvent.intercept"),
    "canTransition": ("event.canIntercept", "api.NavigateEvent.canIntercept"),
    "appHistory": ("navigation", "api.Navigation"),
    "getInnerHTML": ("getHTML()", "api.Element.getHTML"),
    "invokeTargetElement": ("commandForElement", "api.HTMLButtonElement.commandForElement"),
    "interestTargetElement": ("interestForElement", "api.HTMLButtonElement.interestForElement"),
    "chooseFileSystemEntries": ("showOpenFilePicker()", "api.Window.showOpenFilePicker"),
    "ai.languageModel": ("LanguageModel", "api.LanguageModel"),
    "ai.assistant": ("LanguageModel", "api.LanguageModel"),
    "ai.createTextSession": ("LanguageModel.create()", "api.LanguageModel"),
    "ai.summarizer": ("Summarizer", "api.Summarizer"),
    "ai.translator": ("Translator", "api.Translator"),
    "ai.languageDetector": ("LanguageDetector", "api.LanguageDetector"),
}


def read_renamed() -> dict[str, tuple[str, str]]:
    rows = ([cell.strip() for cell in line.split("|")] for line in RENAMED_TEXT.strip().splitlines())
    return {old: (new, ("html." if key.startswith(("elements", "global")) else "css.") + key) for old, new, key in rows}


RENAMED = read_renamed()


def known_names(keys: Keys, stranger: Stranger) -> list[str]:
    """The names that it could be a misspelling of, written as it is."""
    patterns = {
        "property": ("css.properties.", "{}"),
        "selector": ("css.selectors.", stranger.text[: 1 + stranger.text.startswith("::")] + "{}"),
        "at-rule": ("css.at-rules.", "@{}"),
        "element": ("html.elements.", "<{}>"),
        "attribute": ("html.global_attributes.", "{}"),
    }
    if stranger.what == "function":
        return [name for name in keys.grammar.names() if name.endswith("()")]
    if stranger.what == "media feature":
        names = list(keys.children("css.at-rules.media"))
        return [*names, "min-width", "max-width", "min-height", "max-height"]
    if stranger.what not in patterns:
        return stranger.known
    prefix, form = patterns[stranger.what]
    families = (name for name in keys.store.index.family_names() if name.startswith(prefix))
    return [*stranger.known, *(form.format(name[len(prefix) :]) for name in families)]


def is_slip(typed: str, name: str) -> bool:
    """Whether one is the other with a letter added, dropped or changed, or with two letters swapped."""
    if abs(len(typed) - len(name)) > 1 or typed == name:
        return False
    start = next((index for index, (a, b) in enumerate(zip(typed, name)) if a != b), min(len(typed), len(name)))
    typed, name = typed[start:], name[start:]
    is_swap = typed[:2] == name[1::-1] and typed[2:] == name[2:]
    return is_swap or typed[1:] == name or typed == name[1:] or typed[1:] == name[1:]


def near_miss(keys: Keys, stranger: Stranger) -> str:
    """Short names are all one slip from each other, so they have none."""
    if stranger.what == "selector" and stranger.known:
        return stranger.known[0]  # it has the wrong number of colons
    typed = stranger.text.removesuffix("()")
    if len(typed.strip(":@<>")) < (4 if stranger.what in ("value", "property") else 5):
        return ""
    return next((name for name in known_names(keys, stranger) if is_slip(typed, name.removesuffix("()"))), "")
