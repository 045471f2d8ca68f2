"""Modern colour functions that are dropped, or never switch."""

from __future__ import annotations

from ....syntax.patterns import lazy
from ...context import File
from ..css_text import arguments, calls, flatten, terms
from ..project import is_built_by_lightning_css, project_matches, sees_all_styles
from ..trap import Places, trap

SPACE_SEPARATED = ("oklch", "oklab", "lch", "lab", "hwb")
SETS_SCHEME = lazy(r"(?<!prefers-)color-scheme|[cC]olorScheme|scheme-(?:light|dark|only|normal)")
SETS_SCHEME_IN_CSS = lazy(r"(?<!prefers-)color-scheme\s*:|(?<!-)scheme-(?:light|dark|only)")
# Packages that set color-scheme from their own styles or script.
THEME_PACKAGE = lazy(r"theme|mantine|@mui/|material|chakra|daisyui|picocss|bootstrap|color-mode|^@(?!vitest).*/ui$")
WRAPS_A_VARIABLE = lazy(r"\b(?:hsla?|rgba?|oklch)\(var\((--[\w-]{1,80})\)")
VARIABLE = lazy(r"""(--[\w-]{1,80})(?::|['"]\s?[:,])\s{0,40}['"`]?([^;\n]{0,12})""")  # in CSS, or set from script
WHOLE_COLOR = lazy(r"#|(?:hsla?|rgba?|oklch|oklab|light-dark|color-mix)\(")
NUMBER = lazy(r"[-+]?\.?\d")
CHANNEL_PLUS_UNIT = lazy(r"(?<![\w-])(?:[lchsabrgw]|alpha)\s+[-+]\s+[\d.]+(?:%|deg|turn)")


def has_theme_package(file: File) -> bool:
    return any(map(THEME_PACKAGE.search, file.project.dependencies))


@trap(
    "light-dark() never switches: nothing in the project sets color-scheme.",
    "Set color-scheme: light dark on :root.",
    "dark-mode#do",
)
def light_dark_without_color_scheme(file: File) -> Places:
    uses = [each for each in file.source.declarations if "light-dark(" in each.code]
    if not uses or SETS_SCHEME.search(file.text):
        return
    if not has_theme_package(file) and not project_matches(file, SETS_SCHEME) and sees_all_styles(file):
        yield uses[0]


@trap(
    "This project's build rewrites light-dark(), which then has no value unless a style sheet sets color-scheme.",
    "Set color-scheme on :root in CSS; the meta element isn't enough.",
    "nextjs#do",
)
def light_dark_compiled(file: File) -> Places:
    uses = [each for each in file.source.declarations if "light-dark(" in each.code]
    if not uses or not is_built_by_lightning_css(file, uses[0].parent):
        return
    is_only_outside_css = project_matches(file, SETS_SCHEME) and not project_matches(file, SETS_SCHEME_IN_CSS)
    if is_only_outside_css and not has_theme_package(file):
        yield uses[0]


@trap(
    "light-dark() takes two colours, so a number, a length or a whole shadow makes it invalid.",
    "Wrap only the colour in it.",
    "dark-mode#do",
)
def light_dark_not_a_color(file: File) -> Places:
    if "postcss-preset-mantine" in file.project.dependencies:
        return  # it rewrites the function for any value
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
            sum_with_unit = call.lstrip().startswith("from") and CHANNEL_PLUS_UNIT.search(call)
            # An early Safari needed the units, and a feature query can pick it out.
            queries = (rule.code for rule in declaration.parent.ancestors() if rule.at == "supports")
            if sum_with_unit and not any("calc(" in query for query in queries):
                yield declaration, sum_with_unit[0]


@trap("{}() takes no commas, so the colour is invalid.", "Separate the channels with spaces.", "color#do")
def color_function_commas(file: File) -> Places:
    if file.source.dialect in ("scss", "less"):  # a preprocessor can have its own function of that name
        return
    for declaration in file.source.declarations:
        for name in SPACE_SEPARATED:
            if name in declaration.code and any("," in flatten(call) for call in calls(declaration.code, name)):
                yield declaration, name


def whole_colors(file: File) -> dict[str, bool]:
    """For each variable of the project, whether it is always declared as a colour, never as bare channels."""
    key = f"{__name__} {file.package_root or file.real_path}"
    is_new, known = key not in file.shared, file.shared.setdefault(key, {})
    assert isinstance(known, dict)
    if is_new:
        for name, value in (pair for each in file.project_files() for pair in VARIABLE.findall(each.text)):
            known[name] = known.get(name, True) and bool(WHOLE_COLOR.match(value))
    return known


@trap("{} already holds a whole colour, so this function is invalid.", "Write var({}) alone.", "color#do")
def color_inside_color(file: File) -> Places:
    for declaration in file.source.declarations:
        wrapped = WRAPS_A_VARIABLE.search(declaration.code) if "(var(" in declaration.code else None
        if wrapped and whole_colors(file).get(wrapped[1]):
            yield declaration, wrapped[1]
