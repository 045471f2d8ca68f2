"""A CSS value as terms, and the shapes of value for which the data has a key that no keyword names."""

from __future__ import annotations

from collections.abc import Callable

from ....syntax.patterns import lazy

TERM = lazy(
    r"""(?P<string>"[^"]*"?|'[^']*'?)|(?P<hash>#\w+)|(?P<skip>\[[^\]]*\]?|<[a-z-]+>|u\+[\w?-]+|[$@!\\][\w.-]*)"""
    r"|(?P<number>[+-]?\.?\d[\d.]*(?:e[+-]?\d+)?[a-z%]*(?![\w\0]))|(?P<word>[\w\0.-]*[\w\0])(?P<function>\()?"
    r"|(?P<mark>[(),/*:;<>=])"
)
NUMBER_CHARACTERS = "0123456789.+-"
SIDES = {"left", "right", "top", "bottom"}
LINES = {"underline", "overline", "line-through", "none", "blink", "spelling-error", "grammar-error"}
GLOBAL_KEYWORDS = ("inherit", "initial", "unset", "revert", "revert-layer", "revert-rule")
SHAPE_FUNCTIONS = {"circle", "ellipse", "inset", "polygon", "rect", "xywh", "shape"}


class Term:
    """`kind` is word, function, number, string, hash or mark. A bare bracket is a function with no name."""

    def __init__(self, kind: str, text: str, offset: int, parent: Term | None) -> None:
        self.kind = kind
        self.text = text
        self.offset = offset
        self.parent = parent
        self.terms: list[Term] = []

    @property
    def unit(self) -> str:
        """`%`, `px` and the like, or "" for anything but a number with a unit."""
        if self.kind != "number":
            return ""
        rest = self.text.lstrip(NUMBER_CHARACTERS)
        return rest[1:].lstrip(NUMBER_CHARACTERS) if rest[:1] == "e" and not rest.isalpha() else rest

    def texts(self, *kinds: str) -> list[str]:
        return [term.text for term in self.terms if not kinds or term.kind in kinds]

    def units(self) -> set[str]:
        return {term.unit for term in self.terms if term.kind == "number"}

    def groups(self) -> list[list[Term]]:
        """Its terms, split at commas."""
        groups: list[list[Term]] = [[]]
        for term in self.terms:
            if term.text == ",":
                groups.append([])
            else:
                groups[-1].append(term)
        return groups


def read_terms(code: str) -> list[Term]:
    """The whole value, then every term in it at any depth. `code` is in lower case, with its strings blanked."""
    current = Term("value", "", 0, None)
    found = [current]
    for match in TERM.finditer(code):
        kind = "function" if match[0] == "(" else match.lastgroup or ""
        if match[0] == ")":
            current = current.parent or current
        elif kind != "skip":
            found.append(Term(kind, match[0].removesuffix("("), match.start(), current))
            current.terms.append(found[-1])
            if kind == "function":
                current = found[-1]
    return found


def has_comma(value: Term) -> bool:
    return "," in value.texts()


def has_several(value: Term) -> bool:
    return any(len(group) > 1 for group in value.groups())


def has_percentage(value: Term) -> bool:
    return "%" in value.units()


def has_gradient(value: Term) -> bool:
    return any(name.endswith("gradient") for name in value.texts("function"))


def has_side_offset(value: Term) -> bool:
    return any(len(group) > 2 and SIDES & {term.text for term in group} for group in value.groups())


def has_axis_offset(value: Term) -> bool:
    return has_several(value) and bool(SIDES.intersection(value.texts()))


def decorates(value: Term) -> bool:
    words = set(value.texts("word", "hash", "function")) - LINES - {"var", "auto", "from-font", *GLOBAL_KEYWORDS}
    return bool(words) and len(value.terms) > 1


def is_relative(function: Term) -> bool:
    return function.texts()[:1] == ["from"]


def mixes_types(function: Term) -> bool:
    channels = [term.unit for term in function.terms[:3] if term.kind == "number"]
    if function.text.startswith(("hsl", "hwb")):
        return "" in channels[1:] and len(channels) == 3
    return function.text in ("rgb", "rgba", "color") and {"", "%"} <= set(channels)


def colour_stops(function: Term) -> list[list[Term]]:
    first, *rest = function.groups()
    setup = {"to", "in", "at", "from", "circle", "ellipse"}
    is_setup = not first or first[0].kind == "number" or setup & {term.text for term in first} or "-" in first[0].text
    return rest if is_setup and first and first[0].kind != "function" else [first, *rest]


def has_single_stop(function: Term) -> bool:
    """A variable may hold any number of stops, and `red 0 0` is two."""
    stops = colour_stops(function)
    return len(stops) == 1 and 0 < len(stops[0]) < 3 and stops[0][0].text != "var" and "\0" not in stops[0][0].text


def divides_by_unit(function: Term) -> bool:
    return any(left.text == "/" and right.unit for left, right in zip(function.terms, function.terms[1:]))


# By the last part of a key. Each test gets the whole value for a property's key, and the function for a function's.
SHAPES: dict[str, Callable[[Term], object]] = {
    **dict.fromkeys(("multiple_backgrounds", "multiple_shadows", "multiple_mask_images", "multiple_colors"), has_comma),
    **dict.fromkeys(("multiple_keywords", "multi-keyword_values", "2-value", "two_value_syntax"), has_several),
    **dict.fromkeys(("percentage", "percentages", "percentage_values"), has_percentage),
    **dict.fromkeys(("elliptical_borders", "alt_text"), lambda value: "/" in value.texts()),
    "fallback": has_comma,
    "elliptical_corners": has_several,
    "4_values_for_4_corners": lambda value: len(value.terms) >= 4,
    "three_value_syntax": lambda value: len(value.terms) == 3,
    "spread_radius": lambda value: any(sum(term.kind == "number" for term in group) > 3 for group in value.groups()),
    "side-relative_values": has_side_offset,
    "string": lambda value: value.texts("string"),
    "length": lambda value: value.units() - {"", "%"},
    "number": lambda value: any(not text.endswith("00") for text in value.texts("number")),
    "negative_values": lambda value: any(text.startswith("-") for text in value.texts("number")),
    "rem_values": lambda value: "rem" in value.units(),
    "calc_values": lambda value: "calc" in value.texts("function"),
    "gradient": has_gradient,
    "gradients": has_gradient,
    "image": lambda value: "url" in value.texts("function"),
    "basic_shape": lambda value: SHAPE_FUNCTIONS.intersection(value.texts("function")),
    "dynamic-range-limit-mix_values": lambda value: value.texts("function"),
    "oblique-angle": lambda value: value.units(),
    "x_y_z_angle": has_several,
    "two-values": has_several,
    "grab": lambda value: "grabbing" in value.texts(),
    "recto": lambda value: "verso" in value.texts(),
    "url_positioning_syntax": lambda value: value.texts("number"),
    "column-height": lambda value: "/" in value.texts(),
    "jump": lambda value: any(word.startswith("jump-") for term in (value, *value.terms) for word in term.texts()),
    "includes_color-and-style": decorates,
    "includes_thickness": lambda value: value.texts("number") or "from-font" in value.texts(),
    "shorthand_values": lambda value: has_several(value) or {"preserve", "collapse", "wrap"} & set(value.texts()),
    "relative_syntax": is_relative,
    "mixed_type_parameters": lambda function: mixes_types(function) and not is_relative(function),
    "space_separated_parameters": lambda function: len(function.terms) > 2 and not has_comma(function),
    "alpha_parameter": lambda function: "/" in function.texts(),
    "float_values": lambda function: any("." in group[0].text for group in function.groups()[:3] if group),
    "colorspace_parameter_accepts_display-p3-linear_value": lambda function: "display-p3-linear" in function.texts(),
    "variadic_color_arguments": lambda mix: sum(bool(g) and g[0].text != "in" for g in mix.groups()) > 2,
    "image_value": lambda function: has_gradient(function) or "url" in function.texts("function"),
    "interpolation_color_space": lambda function: "in" in function.texts("word"),
    "hue_interpolation_method": lambda function: "hue" in function.texts("word"),
    "doubleposition": lambda function: any(len(stop) > 2 for stop in colour_stops(function)),
    "interpolation_hints": lambda gradient: any(len(s) == 1 and s[0].kind == "number" for s in colour_stops(gradient)),
    "single_color_stop": has_single_stop,
    "unitless_0_angle": lambda function: function.texts()[:2] == ["0", ","],
    "typed_division_produces_unitless_number": divides_by_unit,
    "nested": lambda function: "calc" in function.texts("function"),
    "type_function": lambda attr: len(attr.groups()[0]) > 1 and "raw-string" not in attr.texts(),
    "dashed-ident": lambda function: any(word.startswith("--") for word in function.texts("word")),
    "step": lambda function: sum(bool(group) and group[0].kind == "number" for group in function.groups()) > 2,
    "range_syntax": lambda function: {"<", ">", "="} & set(function.texts("mark")),
    "format_keyword": lambda value: any(term.text == "format" and term.texts("word") for term in value.terms),
    "tech_keyword": lambda value: "tech" in value.texts("function"),
}
# Where one name has two meanings, the whole key decides.
SHAPES_BY_KEY: dict[str, Callable[[Term], object]] = {
    "css.properties.background-position-x.side-relative_values": has_axis_offset,
    "css.properties.background-position-y.side-relative_values": has_axis_offset,
    "css.properties.content.alt_text.counters": lambda value: any(
        name.startswith("counter") for name in value.texts()[value.texts().index("/") :]
    ),
}
