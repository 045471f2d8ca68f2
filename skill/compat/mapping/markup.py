"""The keys of elements, their attributes and those attributes' values."""

from __future__ import annotations

from collections.abc import Iterator

from ...syntax.elements import Attribute, Element
from ...syntax.patterns import lazy
from .css.preludes import condition_uses
from .members import event_use
from .uses import Keys, Stranger, Use

WORD = lazy(r"[\w-]+")
ROOTS = {"svg": "svg", "math": "mathml", "foreignobject": "html"}
POLICIES = "no-referrer no-referrer-when-downgrade origin origin-when-cross-origin same-origin strict-origin"
# Every valid value of the attributes that take one of a few, beside those that have keys.
ENUMERATED = {
    "autocapitalize": "on off none sentences words characters",
    "blocking": "render",
    "button type": "submit reset button",
    "closedby": "any closerequest none",
    "command": "show-modal close request-close show-popover hide-popover toggle-popover",
    "contenteditable": "true false inherit",
    "crossorigin": "anonymous use-credentials true",
    "decoding": "sync async auto",
    "dir": "ltr rtl auto",
    "enterkeyhint": "enter done go next previous search send",
    "fetchpriority": "high low auto",
    "form method": "get post dialog",
    "hidden": "hidden true false",
    "input type": "",
    "inputmode": "none text decimal numeric tel search email url",
    "loading": "lazy eager auto",
    "popover": "auto manual true",
    "popovertargetaction": "toggle show hide",
    "preload": "none metadata auto true",
    "referrerpolicy": f"{POLICIES} strict-origin-when-cross-origin unsafe-url",
    "sandbox": "",
    "shadowrootmode": "open closed",
    "textarea wrap": "",
    "track kind": "subtitles captions chapters metadata",
}
# These take a list that grows outside any one standard, so a word that isn't known may still be right.
OPEN_LISTS = {
    "link rel": "stylesheet canonical alternate author help license next prev search me shortcut apple-touch-icon "
    "mask-icon pingback privacy-policy terms-of-service",
    "iframe allow": "self src none",
    "script type": "text javascript application json ld template",
}
# Valid on some or all elements, though the data has no key for them there.
UNTRACKED = {"role", "itemscope", "itemprop", "itemtype", "itemid", "itemref", "xmlns", "property", "list", "value"}
UNTRACKED |= {"width", "height", "name", "autocomplete", "required", "type", "rel", "key", "ref", "media", "sizes"}
VALUE_KEYS = {  # by attribute and value
    ("rowspan", "0"): "rowspan_zero",
    ("href", "#top"): "href_top",
    ("rel", "alternate stylesheet"): "alternate_stylesheet",
    ("operator", "lighter"): "lighter_value",
}


class MarkupMapper:
    def __init__(self, keys: Keys) -> None:
        self.keys = keys

    def uses(self, elements: list[Element], text: str) -> Iterator[Use]:
        languages: dict[Element | None, str] = {None: "html"}  # the language of each element's children
        for element in elements:
            language = languages.get(element.parent, "html")
            languages[element] = ROOTS.get(element.name, language)
            if not element.is_component:
                for use in self.element(element, language, text):
                    use.node = element
                    yield use

    def element_key(self, name: str, language: str) -> str:
        key = self.keys.first(f"{language}.elements.{name}", f"html.elements.{name}")
        named = [] if key else self.keys.named(name, ("svg.elements.", "mathml.elements."))
        return key or next((each for each in named if each.count(".") == 2), "")

    def element(self, element: Element, language: str, text: str) -> Iterator[Use]:
        name = element.name
        key = self.element_key(name, language)
        yield from self.keys.use(key, f"<{name}>", element.offset)
        if not key and "-" not in name and ":" not in name:
            yield Stranger("element", f"<{name}>", element.offset)
        if name == "hr" and element.parent and element.parent.name == "select":
            yield from self.keys.use("html.elements.hr.hr_in_select", "<hr> in <select>", element.offset)
        for attribute in element.attributes:
            if attribute.name and not is_directive(element, attribute):
                yield from self.attribute(element, attribute, key)
        kind = (element.value("type") or "").lower() if name == "script" else ""
        if kind in ("speculationrules", "importmap"):
            body = text[element.open_end : element.end]
            for word, child in self.descendants(f"{key}.type.{kind}"):
                if f'"{word}"' in body:
                    yield from self.keys.use(child, f'"{word}"', element.open_end + body.index(f'"{word}"'))

    def descendants(self, key: str) -> Iterator[tuple[str, str]]:
        for word, child in self.keys.children(key).items():
            yield word, child
            yield from self.descendants(child)

    def attribute(self, element: Element, attribute: Attribute, owner: str) -> Iterator[Use]:
        name, keys, offset = attribute.name, self.keys, attribute.offset
        language = owner.partition(".")[0] or "html"
        own = keys.children(owner) if owner else {}
        plain = name.replace(":", "_")
        key = own.get(plain) or keys.first(f"{language}.global_attributes.{plain}", f"html.global_attributes.{plain}")
        if name.startswith("data-"):
            key = f"{language}.global_attributes.data_attributes"
        elif name == "type" and element.name == "input":
            key = owner
        elif not key and language != "html":
            key = next(
                (each for each in keys.named(name, f"{language}.global_attributes.") if each.count(".") == 2), ""
            )
        if name == "list" and (kind := own.get(f"type_{(element.value('type') or 'text').lower()}")):
            key = keys.first(f"{kind}.list")
        yield from keys.use(key, name, offset)
        if not key and name.startswith("on") and (event := event_use(keys, name[2:], offset, "HTMLElement")):
            if owner or not event.is_guess:  # a custom element has events of its own
                yield event
        elif not key and language == "html" and owner and name not in UNTRACKED and not name.startswith("aria-"):
            yield Stranger("attribute", name, offset, f"<{element.name}>").among(list(own))
        if key and (value := (attribute.value or "").strip().lower()):
            yield from self.value(element, attribute, key, value)

    def value(self, element: Element, attribute: Attribute, key: str, value: str) -> Iterator[Use]:
        name, keys, offset = attribute.name, self.keys, attribute.offset
        parts = keys.children(key)
        if name == "autocomplete" and not parts:
            parts = keys.children("html.elements.form.autocomplete")
        text = f'{name}="{value[:40]}"'
        special = VALUE_KEYS.get((name, value)) or ("href_sms" if name == "href" and value.startswith("sms:") else "")
        yield from keys.use(parts.get(special, ""), text, offset)
        if name in ("href", "xlink:href"):
            yield from keys.use(url_key(element.name, value), text, offset)
            return
        if name == "media":
            for use in condition_uses(keys, "media", value):
                use.offset = offset
                yield use
        rule = name if name in ENUMERATED else f"{element.name} {name}"
        listed = (ENUMERATED.get(rule) or OPEN_LISTS.get(rule, "")).split()
        words = WORD.findall(value) if parts or listed else []
        for word in words[:1] if name == "sizes" else words:
            prefix = "type_" if key.count(".") == 2 and name == "type" else ""
            if part := parts.get(prefix + word) or parts.get(f"behavior_{word}"):
                yield from keys.use(part, f'{name}="{word}"', offset)
                yield from self.dependent_values(element, part)
            elif (rule in ENUMERATED or rule in OPEN_LISTS) and word not in listed and not word.startswith("--"):
                known = [*listed, *(each.removeprefix(prefix) for each in parts if each.startswith(prefix))]
                if rule in ENUMERATED or not any(mark in value for mark in "/:"):
                    yield Stranger("value", word, offset, name, is_plausible=rule in OPEN_LISTS).among(known)

    def dependent_values(self, element: Element, key: str) -> Iterator[Use]:
        """The `as` of a preload, and the `content` of a viewport, are filed under the value that gives them meaning."""
        if element.name == "link" and (kind := element.value("as")):
            yield from self.keys.use(f"{key}.as-{kind.lower()}", f'as="{kind}"', element.offset)
        elif element.name == "meta":
            for setting in (element.value("content") or "").lower().replace(" ", "").replace(";", ",").split(","):
                name, _, value = setting.partition("=")
                yield from self.keys.use(
                    self.keys.first(f"{key}.{name}.{value}", f"{key}.{name}"), setting, element.offset
                )


def is_directive(element: Element, attribute: Attribute) -> bool:
    """Vue has an `is` of its own, and Angular libraries have a `popover` that takes the text to show."""
    if attribute.name == "popover" and element.syntax in ("angular", "html"):
        is_text = element.syntax == "angular" and attribute.value not in (None, "", "auto", "manual", "hint")
        return is_text or attribute.written == "[popover]"
    return attribute.name == "is" and (
        element.syntax == "vue" or element.name == "component" or attribute.raw.startswith("vue:")
    )


def url_key(element: str, url: str) -> str:
    if element == "use" and not url.startswith("#"):
        name = "data_uri" if url.startswith("data:") else "external_uri" if "#" in url else "omit_external_fragment"
        return f"svg.elements.use.{name}"
    return "html.elements.a.text_fragments" if ":~:text=" in url else ""
