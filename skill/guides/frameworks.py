"""Fit a guide to the user's framework: its example in place of the plain one, and Tailwind's lines."""

from __future__ import annotations

from ..errors import UsageError
from ..project.settings import Project
from .library import Guide, Heading, Library

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Each framework's name in prose, and the id of its own guide.
FRAMEWORKS = {
    "react": ("React", "react"),
    "next": ("Next.js", "nextjs"),
    "vue": ("Vue", "vue"),
    "nuxt": ("Nuxt", "vue"),
    "svelte": ("Svelte", "svelte"),
    "angular": ("Angular", "angular"),
    "astro": ("Astro", "astro"),
}
BUILT_ON = {"next": "react", "nuxt": "vue"}
OTHER_SPELLINGS = {"nextjs": "next", "nuxtjs": "nuxt", "reactjs": "react", "vuejs": "vue", "sveltekit": "svelte"}
FRAMEWORK_CATEGORY = "frameworks"


def parse_framework(typed: str) -> str:
    name = typed.strip().lower().replace(".", "")
    name = OTHER_SPELLINGS.get(name, name)
    if name != "none" and name not in FRAMEWORKS:
        raise UsageError(f"No framework {typed[:40]!r}. There are: {', '.join(FRAMEWORKS)}, none.")
    return name


def as_client_components(section: str) -> str:
    """Next.js runs a file's hooks and handlers only if the file opens with this directive."""
    lines = section.split("\n")
    return "\n".join(f"{line}\n'use client';" if line.startswith("```tsx ") else line for line in lines)


def section_for(framework: str, guide_id: str, look_up: Callable[[str], str | None]) -> tuple[str, str]:
    """Whose section the framework gets, and its text: its own, or that of the one it is built on, or two "".

    `look_up` takes a name such as `react/dialog`.
    """
    for owner in (framework, BUILT_ON.get(framework, framework)):
        if section := look_up(f"{owner}/{guide_id}"):
            return owner, as_client_components(section) if (framework, owner) == ("next", "react") else section
    return "", ""


def split_at_headings(section: str) -> dict[str, str]:
    """A section file's pieces, each with its `##` line, by title."""
    return {piece.partition("\n")[0]: f"## {piece.rstrip()}\n" for piece in f"\n{section}".split("\n## ")[1:]}


def compose(text: str, outline: list[Heading], section: str, tailwind: str = "") -> tuple[str, list[Heading]]:
    """The guide and its outline, with each piece of `section` in place of the guide's piece of that title."""
    lines = text.split("\n")
    replacements = split_at_headings(section)
    composed = lines[: outline[0].line]
    headings = []

    def add(slug: str, level: int, title: str, piece: list[str]) -> None:
        headings.append(Heading(f"{slug}\t{level}\t{len(composed)}\t{title}"))
        composed.extend(piece)

    replaced = False
    for heading, end in zip(outline, [*(later.line for later in outline[1:]), len(lines)]):
        if heading.level <= 2:
            replaced = heading.level == 2 and heading.title in replacements
        elif replaced:
            continue  # a subheading goes with the piece that it was in
        if tailwind and heading.slug == "fallback":
            add("tailwind", 2, "Tailwind", tailwind.split("\n"))
        piece = replacements[heading.title].split("\n") if replaced else lines[heading.line : end]
        add(heading.slug, heading.level, heading.title, piece)
    return "\n".join(composed), headings


class Fitted:
    """A guide as one project gets it. `pointer` is a line to print after it, if its example is still the plain one."""

    def __init__(self, library: Library, guide: Guide) -> None:
        self.text = library.text(guide)
        self.outline = library.outline(guide)
        self.example_keys = library.example_keys(guide)
        self.pointer = ""


class Adapter:
    """Fits guides to `framework`, or else to the working folder's project. "none" leaves them plain."""

    def __init__(self, library: Library, framework: str | None = None) -> None:
        self.library = library
        self.given = None if framework is None else parse_framework(framework)
        self.project = Project()

    def fit(self, guide: Guide) -> Fitted:
        library, fitted = self.library, Fitted(self.library, guide)
        if self.given == "none" or not library.has_framework_sections or guide.category == FRAMEWORK_CATEGORY:
            return fitted
        framework = self.given or self.project.framework
        owner, section = section_for(framework, guide.id, library.framework_section)
        tailwind = library.framework_section(f"tailwind/{guide.id}") if self.project.uses_tailwind else None
        if section or tailwind:
            fitted.text, fitted.outline = compose(fitted.text, fitted.outline, section, tailwind or "")
        name, own_guide = FRAMEWORKS.get(framework, ("", ""))
        if section:
            fitted.example_keys = library.example_keys(guide, owner)
        elif own_guide in library.by_name:
            fitted.pointer = f"\nThe example uses no framework. For what differs in {name}, see `guide:{own_guide}`.\n"
        return fitted
