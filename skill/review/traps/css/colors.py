"""Modern colour functions that are dropped, or never switch."""

from __future__ import annotations

from ....syntax.patterns import lazy
from ...context import File
from ..css_text import arguments, calls, flatten, terms
from ..project import sees_all_styles
from ..trap import Places, trap

SPACE_SEPARATED = ("oklch", "oklab", "lch", "lab", "hwb")
SETS_SCHEME = lazy(r"(?<!prefers-)color-scheme|[cC]olorScheme|scheme-(?:light|dark|only|normal)")
SETS_SCHEME_IN_CSS = lazy(r"(?<!prefers-)color-scheme\s*:|(?<!-)scheme-(?:light|dark|only)")
# Packages that set color-scheme from their own styles or script.
THEME_PACKAGES = ("theme", "mantine", "@mui/", "material", "chakra", "daisyui", "pico", "bootstrap", "color-mode", "ui")
NUMBER = lazy(r"[-+]?\.?\d")
CHANNEL_PLUS_UNIT = lazy(r"(?<![\w-])(?:[lchsabrgw]|alpha)\s+[-+]\s+[\d.]+(?:%|deg|turn)")


def has_theme_package(file: File) -> bool:
    return any(mark in name for name in file.project.dependencies for mark in THEME_PACKAGES)


@trap(
    "light-dark() stays light: nothing in the project sets color-scheme.",
    "Set color-scheme: light dark on :root.",
    "dark-mode#do",
)
def light_dark_without_color_scheme(file: File) -> Places:
    uses = [each for each in file.source.declarations if "light-dark(" in each.code]
    if not uses or SETS_SCHEME.search(file.text):
        return
    if not has_theme_package(file) and sees_all_styles(file):
        if not any("cheme" in other.text and SETS_SCHEME.search(other.text) for other in file.project_files()):
            yield uses[0]


@trap(
    "This project's build rewrites light-dark(), which then has no value unless a style sheet sets color-scheme.",
    "Set color-scheme on :root in CSS; the meta element isn't enough.",
    "nextjs#do",
)
def light_dark_compiled(file: File) -> Places:
    uses = [each for each in file.source.declarations if "light-dark(" in each.code and each.parent.origin == "sheet"]
    if not uses or file.source.dialect == "html" or not file.project.lowers("css.types.color.light-dark"):
        return
    setters = [other for other in file.project_files() if "cheme" in other.text and SETS_SCHEME.search(other.text)]
    is_in_css = any(SETS_SCHEME_IN_CSS.search(other.text) for other in setters)
    if setters and not is_in_css and not has_theme_package(file):
        yield uses[0]


@trap(
    "light-dark() takes two colours, so a number, a length or a whole shadow makes it invalid.",
    "Wrap only the colour in it.",
    "dark-mode#do",
)
def light_dark_not_a_color(file: File) -> Places:
    for declaration in file.source.declarations:
        for call in calls(declaration.code, "light-dark") if not declaration.dynamic else ():
            if any(NUMBER.match(term) for argument in arguments(call) for term in terms(argument)):
                yield declaration


@trap(
    "A relative colour's channels are plain numbers, so {} is invalid.",
    "Drop the unit: l runs to 1 in oklch, and to 100 in hsl.",
    "color#do",
)
def relative_color_units(file: File) -> Places:
    for declaration in file.source.declarations:
        for call in calls(declaration.code, *SPACE_SEPARATED, "hsl", "rgb"):
            if call.lstrip().startswith("from") and (sum_with_unit := CHANNEL_PLUS_UNIT.search(call)):
                # An early Safari needed the units, and a feature query can pick it out.
                if not any(rule.at == "supports" and "calc(" in rule.code for rule in declaration.parent.ancestors()):
                    yield declaration, sum_with_unit[0]


@trap("{}() takes no commas, so the colour is invalid.", "Separate the channels with spaces.", "color#do")
def color_function_commas(file: File) -> Places:
    if file.source.dialect in ("scss", "less"):  # a preprocessor can have its own function of that name
        return
    for declaration in file.source.declarations:
        for name in SPACE_SEPARATED:
            if name in declaration.code and any("," in flatten(call) for call in calls(declaration.code, name)):
                yield declaration, name
