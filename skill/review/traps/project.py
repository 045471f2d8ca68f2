"""What the project as a whole tells a rule: whether all its styles can be seen, and which tools it uses."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator

from ...syntax.css.rules import Rule
from ...syntax.dialects import dialect_of
from ...syntax.elements import Attribute, Element
from ...syntax.patterns import lazy
from ..context import File
from .memory import remembered
from .templates import having, is_whole_page

REMOTE_SHEET = lazy(r"""(?:href=|@import\s{1,9}(?:url\()?)["']?(?:https?:)?//(?!fonts\.)[^"'\s>]{0,300}css""")
PREPROCESSED_BLOCK = lazy(r"<style[^>]{0,200}\blang\s{0,9}=")
INLINE_BLOCK = lazy(r"<style[^>]{0,200}\bis:inline")
PUBLISHES = lazy(r'"(?:exports|files|module|style|peerDependencies)"\s*:')
SERVER_MANIFESTS = ("Gemfile", "composer.json", "manage.py", "mix.exs", "go.mod", "pom.xml", "hugo.toml")
OTHER_JSX = ("preact", "solid-js", "@builder.io/qwik", "@qwik.dev/core", "@stencil/core", "hono/jsx", "vue")


@remembered
def file_has(file: File, text: str) -> bool:
    return text in file.text


@remembered
def project_has(file: File, *texts: str) -> bool:
    """Whether any file of the project has any of these."""
    return any(map(file.project_mentions, texts))


@remembered
def project_matches(file: File, pattern: re.Pattern[str]) -> bool:
    """Whether any file of the project has this. The others are searched once a run, not once for each that asks."""
    if pattern.search(file.text):
        return True
    key = f"{__name__} {file.package_root} {pattern.pattern}"
    if key not in file.shared:
        file.shared[key] = any(pattern.search(other.text) for other in file.project_files()[1:])
    return bool(file.shared[key])


def is_a_library(file: File) -> bool:
    """A library's styles are finished by the page that uses it, which we can't see."""
    if is_whole_page(file) or not file.project.package_file:
        return False
    with open(file.project.package_file, encoding="utf-8", errors="replace") as manifest:
        return bool(PUBLISHES.search(manifest.read()))


def has_server_templates(file: File) -> bool:
    """Rails, Django, Laravel and the like keep their pages in files that aren't read."""
    return any(os.path.isfile(os.path.join(each, name)) for each in file.project.folders for name in SERVER_MANIFESTS)


def is_alone(file: File) -> bool:
    return os.path.isfile(file.real_path) and sum(bool(dialect_of(name)) for name in os.listdir(file.folder)) == 1


@remembered
def sees_all_styles(file: File) -> bool:
    """Whether "nothing in the project sets it" means that nothing sets it."""
    if file.package_root:
        return not (is_a_library(file) or has_server_templates(file) or project_matches(file, REMOTE_SHEET))
    # A loose file, whose neighbours aren't read.
    loads_others = any(mark in file.text for mark in ("stylesheet", "<script src", "@import"))
    return not loads_others and (is_whole_page(file) or is_alone(file))


def is_bundled(file: File, rule: Rule) -> bool:
    """Whether the rule goes through the build. What is in `public`, or in Astro's `is:inline`, is copied as it is."""
    if file.path_in_package.startswith("/public/") or INLINE_BLOCK.search(file.text):
        return False
    return rule.origin == "sheet" and not file.source.is_script and file.source.dialect != "html"


def is_built_by_lightning_css(file: File, rule: Rule) -> bool:
    """As in Vite 8 and Next.js. Its mark is that it rewrites `light-dark()`."""
    return is_bundled(file, rule) and file.project.lowers("css.types.color.light-dark")


def uses_tailwind(file: File) -> bool:
    return file.project.uses_tailwind or "tailwindcss" in file.source.words


@remembered
def is_react(file: File) -> bool:
    """Preact, Solid and others take the same syntax, and treat attributes differently."""
    dependencies = file.project.dependencies
    if not file.source.is_script or any(f"from {quote}{name}" in file.text for name in OTHER_JSX for quote in "'\""):
        return False
    return "react" in dependencies or "next" in dependencies or not dependencies


def is_react_19(file: File) -> bool:
    return is_react(file) and (file.project.major("react") or 0) >= 19


@remembered
def is_plain_css(file: File) -> bool:
    """Whether the file's styles reach the browser with no preprocessor to rewrite them."""
    return file.source.dialect not in ("scss", "less") and not PREPROCESSED_BLOCK.search(file.text)


def react_attributes(file: File, *names: str) -> Iterator[tuple[Element, Attribute]]:
    return (pair for pair in having(file, *names) if pair[0].syntax == "jsx" and is_react(file))
