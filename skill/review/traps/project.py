"""What the project as a whole tells a rule: whether all its styles can be seen, and which tools it uses."""

from __future__ import annotations

from collections.abc import Iterator

from ...syntax.elements import Attribute, Element
from ...syntax.patterns import lazy
from ..context import File
from .templates import having, is_whole_page

REMOTE_SHEET = lazy(r"""(?:href=|@import\s{1,9}(?:url\()?)["']?(?:https?:)?//(?!fonts\.)[^"'\s>]{0,300}css""")
PREPROCESSED_BLOCK = lazy(r"<style[^>]{0,200}\blang=")
PAGE_FRAMEWORKS = ("next", "nuxt")  # they supply the page themselves


def is_an_app(file: File) -> bool:
    """A library's styles are finished by the page that uses it, which we can't see."""
    if is_whole_page(file) or file.project.framework in PAGE_FRAMEWORKS:
        return True
    return any("<html" in other.text for other in file.project_files() if not other.source.is_style)


def sees_all_styles(file: File) -> bool:
    """Whether "nothing in the project sets it" means that nothing sets it."""
    if not file.package_root:  # a loose file, whose neighbours aren't read
        return is_whole_page(file) and "stylesheet" not in file.text and "<script src" not in file.text
    return is_an_app(file) and not any(REMOTE_SHEET.search(other.text) for other in file.project_files())


def uses_tailwind(file: File) -> bool:
    return file.project.uses_tailwind or "tailwindcss" in file.source.words


def is_react(file: File) -> bool:
    """Preact and Solid take the same syntax, and treat attributes differently."""
    if not file.source.is_script:
        return False
    return "react" in file.project.dependencies or "next" in file.project.dependencies or imports_react(file)


def imports_react(file: File) -> bool:
    return "from 'react'" in file.text or 'from "react"' in file.text


def is_react_19(file: File) -> bool:
    return is_react(file) and (file.project.major("react") or 0) >= 19


def is_plain_css(file: File) -> bool:
    """Whether the file's styles reach the browser with no preprocessor to rewrite them."""
    return file.source.dialect not in ("scss", "less") and not PREPROCESSED_BLOCK.search(file.text)


def react_attributes(file: File, *names: str) -> Iterator[tuple[Element, Attribute]]:
    return having(file, *names) if is_react(file) else iter(())
