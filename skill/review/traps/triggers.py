"""Every rule, with the words that a file must have before the rule's module is even imported."""

from __future__ import annotations

from collections.abc import Iterator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..context import File
    from ..finding import Finding
    from .trap import Trap

# By module, then by rule. A space means "and" and a bar means "or". A word matches in any letter case, with or without
# its hyphens, as in a style object. A term with other characters in it matches as written, anywhere.
TRIGGERS = {
    "css.closed": {
        "dialog-display": "dialog|modal|drawer|lightbox|[open]|::backdrop display|<dialog",
        "popover-display": "popover|popup|tooltip|toast|dropdown|menu display|popover",
        "picker-display": "::picker display",
        "picker-without-base-select": "::picker",
        "popover-open-attribute": "popover [open]|:open",
    },
    "css.motion": {
        "starting-style-order": "@starting-style",
        "starting-style-specificity": "@starting-style",
        "display-transition-not-discrete": "transition display|overlay",
        "transition-resets-behavior": "transition-behavior",
        "animation-resets-timeline": "animation-timeline|animation-range",
        "timeline-in-hidden-overflow": "animation-timeline hidden",
        "transition-misses-individual-transform": "transition transform scale:|rotate:|translate:",
        "transition-to-auto": "transition height|block-size auto",
    },
    "css.view_transitions": {
        "view-transition-descendant": "::view-transition",
        "view-transition-name-repeated": "view-transition-name",
        "view-transition-not-a-promise": "startviewtransition then|catch|finally",
        "scoped-view-transition": "::view-transition scoped",
        "svelte-scoped-view-transition": "::view-transition <style",
    },
    "css.anchors": {
        "name-without-dashes": "anchor-name|position-anchor|anchor-scope|view-timeline-name|scroll-timeline-name",
        "anchored-but-not-positioned": "position-area|anchor(",
        "anchor-outside-inset": "anchor(",
        "anchor-wrong-axis": "anchor(",
        "anchored-popover-centred": "anchor(",
        "anchor-name-repeated": "anchor-name position-anchor popover",
        "position-try-property": "@position-try",
    },
    "css.containers": {
        "container-query-without-container": "@container",
        "container-queries-itself": "@container inline-size|size",
        "container-shorthand-without-name": "container: size",
        "container-collapses": "container-type|container: fit-content|max-content|min-content",
        "subgrid-on-container": "subgrid container-type|container:",
        "variable-in-query": "@media var(",
        "style-query-on-property": "@container style(",
    },
    "css.colors": {
        "light-dark-without-color-scheme": "light-dark(",
        "light-dark-compiled": "light-dark(",
        "light-dark-not-a-color": "light-dark(",
        "relative-color-units": "from calc( oklch|oklab|lch|lab|hsl|hwb|rgb",
        "color-function-commas": "oklch|oklab|lch|lab|hwb",
    },
    "css.values": {
        "math-without-spaces": "calc(|clamp(",
        "scrollbar-value": "scrollbar-color|scrollbar-width",
        "line-clamp-display": "-webkit-line-clamp display",
        "field-sizing-fixed-height": "field-sizing textarea",
        "highlight-property": "::highlight(",
        "font-resets-size-adjust": "font-size-adjust",
        "unregistered-property-transition": "transition --",
        "property-rule-incomplete": "@property initial-value|syntax",
    },
    "css.selectors": {
        "nesting-joins-names": "&_|&-",
        "has-inside-has": ":has(",
        "pseudo-element-in-is": ":is(|:where(|:has( ::",
        "vendor-selectors-in-one-list": "::-moz- ::-webkit-",
        "host-compound": ":host",
        "descendant-of-slotted": "::slotted(|::part(",
        "checked-attribute-selector": "[checked]",
    },
    "css.resets": {
        "tailwind-display": "<dialog|popover flex|grid|block",
        "tailwind-hidden": "<dialog|popover hidden",
        "tailwind-line-clamp-display": "class|classname line clamp flex|block",
        "tailwind-dialog-margin": "<dialog",
        "tailwind-unlayered-reset": "@import tailwindcss margin|padding",
        "reset-uncentres-dialog": "<dialog",
    },
    "dom.top_layer": {
        "hidden-top-layer": "<dialog|popover hidden",
        "dialog-open-not-modal": "<dialog open",
        "show-modal-on-open-dialog": "<dialog open showmodal",
        "popover-value": "popover=",
        "dialog-method-outside-dialog": "<form dialog",
    },
    "dom.invokers": {
        "popovertarget-no-popover": "popovertarget",
        "id-reference-with-hash": "popovertarget|commandfor|interestfor",
        "invoker-not-a-button": "popovertarget|commandfor|interestfor",
        "invoker-submits-form": "popovertarget|commandfor <form",
        "command-not-built-in": "commandfor",
        "command-for-other-element": "commandfor",
        "popover-toggled-twice": "popovertarget togglepopover|showpopover",
    },
    "dom.loading": {
        "lazy-high-priority": "fetchpriority lazy",
        "font-preload-without-crossorigin": "<link preload font",
        "preload-without-as": "<link preload",
        "sizes-auto-without-lazy": "<img sizes auto",
        "picture-source-src": "<picture <source",
        "autoplay-with-sound": "<video autoplay loop",
        "integrity-without-crossorigin": "integrity=",
    },
    "dom.markup": {
        "self-closed-element": "html />",
        "summary-not-a-child": "<details <summary",
        "details-nested-same-name": "<details name",
        "until-found-on-inline": "until-found",
        "boolean-attribute-false": "=\"false\"|='false'|=false",
        "handler-calls-module-function": "<script module",
    },
    "dom.forms": {
        "pattern-invalid": "<input pattern=",
        "length-limit-on-number": "<input number maxlength",
        "control-hides-form-method": "<form .submit(|.reset(",
        "hidden-input-loses-keyboard": "<input checkbox|radio peer|:checked",
    },
    "dom.network": {
        "multipart-content-type": "fetch multipart/form-data",
        "form-data-as-json": "formdata stringify",
        "object-as-body": "fetch( body",
        "no-cors-response-read": "no-cors",
        "cors-header-in-request": "fetch( access-control-allow-origin",
        "fetch-timeout-option": "fetch( timeout",
        "timeout-is-not-abort-error": "AbortSignal.timeout aborterror",
        "body-read-twice": "catch .json() .text()",
        "chunk-decoded-alone": "textdecoder .read(",
        "search-param-encoded-twice": "encodeuricomponent searchparams|urlsearchparams",
    },
    "dom.events": {
        "current-target-after-await": "await currenttarget",
        "prevent-default-after-await": "await preventdefault",
        "passive-listener-prevents": "preventdefault passive|wheel|touchmove|touchstart",
        "astro-script-runs-once": "<script addeventlistener",
        "event-does-not-bubble": "addeventlistener command|beforetoggle|toggle",
    },
    "dom.built_ins": {
        "awaited-for-each": "await foreach",
        "copy-discarded": "tosorted|toreversed|tospliced",
        "date-style-with-fields": "datestyle|timestyle",
        "temporal-compared-with-operator": "Temporal.",
        "instant-plus-days": "Temporal. instant",
        "plain-date-from-utc": "Temporal. toisostring",
    },
    "dom.custom_elements": {
        "constructor-changes-element": "htmlelement extends constructor",
        "attributes-not-observed": "attributechangedcallback",
        "not-form-associated": "setformvalue",
        "element-name-without-hyphen": "customElements.define",
        "shadow-root-in-inner-html": "shadowrootmode innerhtml",
    },
    "dom.react_attributes": {
        "react-autofocus": "autofocus <dialog|popover",
        "react-attribute-case": "popovertarget=|popovertargetaction=|fetchpriority=|commandFor=|interestFor=",
        "react-bare-popover": "popover",
        "react-empty-inert": "inert=",
        "react-until-found": "until-found",
    },
    "dom.react_events": {
        "react-details-drifts": "<details open usestate",
        "react-is-composing": "iscomposing onkeydown|onkeyup",
        "react-transition-without-flush": "startviewtransition usestate",
        "react-details-toggled-twice": "<details onclick",
        "react-details-toggle-loop": "<details ontoggle",
        "react-passive-handler": "onwheel|ontouchmove|ontouchstart preventdefault",
        "react-effect-returns-scroll": "useeffect|uselayouteffect scrollintoview|scrollto|scrollby",
        "react-nested-dialog-close": "<dialog onclose",
    },
}


def has_term(file: File, term: str) -> bool:
    joined = term.replace("-", "")
    if joined.isalnum():
        return term in file.source.words or joined in file.source.words
    return term in file.text


def is_triggered(file: File, trigger: str) -> bool:
    return all(any(has_term(file, term) for term in choice.split("|")) for choice in trigger.split())


def load(module: str, rule: str) -> Trap:
    name = rule.replace("-", "_")
    found: Trap = getattr(__import__(f"{__package__}.{module}", fromlist=[name]), name)
    return found


def find(file: File) -> Iterator[Finding]:
    for module, triggers in TRIGGERS.items():
        for rule, trigger in triggers.items():
            if is_triggered(file, trigger):
                yield from load(module, rule).findings(file)
