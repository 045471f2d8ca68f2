"""The files that `check` reads: those that people wrote and that a visitor's browser gets."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable

from ...syntax.dialects import BY_EXTENSION, dialect_of
from ...syntax.patterns import lazy
from ..config import Config
from .gitignore import ignores_file
from .selection import FRONT_END_TYPES, Selection, is_declarations, is_minified, reason_by_name

MANIFEST = "package.json"
HEADER_CHARS = 500
SHORT_SHEET_CHARS = 4000  # a shorter one may only share its name with a Sass file, and adds little noise if not
GENERATED_HEADER = lazy(
    r"^[ \t]*(?://|/?\*|<!--).*?(?:@generated|\bdo not (?:edit|modify) (?:this file|directly|manually|by hand)"
    r"|(?-i:DO NOT EDIT)|\b(?:file|code) (?:is |was |has been )?(?:auto-?|automatically )?generated\b)",
    re.I | re.M,
)
MARKS_OF_TOOLS = (("wasmBinaryFile", "HEAPU8"), ("! tailwindcss v", "--tw-"))  # Emscripten and Tailwind write no header
RELEASE_NUMBER = lazy(r"[ v]\d{1,3}\.\d{1,3}\.\d")  # in a banner, the mark of a library's copy
EMAIL_MARKS = ("[if mso", "[if !mso", "[if gte mso", "<mjml", "supported-color-schemes", "mso-table-")
ANYWHERE = {
    **dict.fromkeys(("__tests__", "__test__", "__mocks__", "__fixtures__", "__snapshots__", "testdata"), "test"),
    **dict.fromkeys(("_thirdparty", "_vendor", "vendored", "3rdparty", "3rd-party"), "vendored"),
    **dict.fromkeys((".storybook", "__stories__"), "story"),
    **dict.fromkeys(("__generated__", "storybook-static", ".astro", ".angular", ".vite", ".turbo"), "generated"),
    **dict.fromkeys((".vercel", ".netlify", ".wrangler", ".docusaurus", ".parcel-cache", "_site"), "generated"),
    **dict.fromkeys((".claude", ".agents", ".codex", ".cursor", ".gemini", ".github", ".husky", ".venv"), "tooling"),
}
# Under a router's folder these are addresses, such as /stories.
OUTSIDE_ROUTES = {
    **dict.fromkeys(("test", "tests", "e2e", "cypress", "playwright"), "test"),
    "stories": "story",
    "generated": "generated",
}
ROUTER_FOLDERS = {"routes", "pages", "app"}
BESIDE_MANIFEST = {"build": "generated", "out": "generated", "playwright-report": "generated", "server": "server code"}
# The word before the extension, as in `button.stories.tsx`.
BY_SUFFIX = {
    **dict.fromkeys(("test", "spec", "cy", "e2e", "e2e-spec", "test-d", "bench"), "test"),
    **dict.fromkeys(("stories", "story"), "story"),
    **dict.fromkeys(("generated", "gen"), "generated"),
    "server": "server code",
}
BY_STEM = {"+server": "server code", "server": "server code", "setuptests": "test", "setup-jest": "test"}
TOOL_CONFIG = lazy(r"(?:.+\.(?:config|conf|setup)(?:\.\w+)?|\..+rc|gulpfile|gruntfile)\.[cm]?[jt]s")


def package_folder(folder: str) -> str | None:
    """The nearest folder with a package.json, or failing that the repository's root."""
    while not any(os.path.exists(os.path.join(folder, name)) for name in (MANIFEST, ".git")):
        if folder == os.path.dirname(folder):
            return None
        folder = os.path.dirname(folder)
    return folder


def is_beside_manifest(real: str) -> bool:
    return os.path.exists(os.path.join(os.path.dirname(real), MANIFEST))


def is_under_router(real: str) -> bool:
    root = package_folder(os.path.dirname(real))
    return bool(root) and not ROUTER_FOLDERS.isdisjoint(os.path.relpath(real, root).split(os.sep))


def default_reason(real: str, is_folder: bool) -> str | None:
    """Why a path is left out unless the config includes it."""
    name = os.path.basename(real).lower()
    if reason := reason_by_name(name, is_folder):
        return reason
    if is_folder:
        if name in OUTSIDE_ROUTES and not is_under_router(real):
            return OUTSIDE_ROUTES[name]
        return BESIDE_MANIFEST[name] if name in BESIDE_MANIFEST and is_beside_manifest(real) else ANYWHERE.get(name)
    if TOOL_CONFIG.fullmatch(name) and is_beside_manifest(real):
        return "tooling"
    stem = name.rpartition(".")[0]
    return BY_SUFFIX.get(stem.rpartition(".")[2]) if "." in stem else BY_STEM.get(stem)


def is_generated(source: str) -> bool:
    is_marked = any(all(mark in source for mark in marks) for marks in MARKS_OF_TOOLS)
    is_marked = is_marked or "# sourceMappingURL=" in source[-HEADER_CHARS:]
    header = source[:HEADER_CHARS]
    may_say_so = "generated" in header.lower() or "do not" in header.lower()  # the pattern is slow to compile
    return is_marked or (may_say_so and bool(GENERATED_HEADER.search(header)))


def reason_by_marks(path: str, source: str) -> str | None:
    if dialect_of(path) == "html" and any(mark in source for mark in EMAIL_MARKS):
        return "HTML email"
    banner = source[:HEADER_CHARS].partition("*/")[0].lower() if source.startswith(("/*", "@charset")) else ""
    if "licen" in banner and ("http" in banner or "/*!" in banner) and RELEASE_NUMBER.search(banner):
        return "vendored"
    stem, ending = os.path.splitext(path)
    is_long_sheet = ending == ".css" and len(source) > SHORT_SHEET_CHARS
    is_compiled = is_long_sheet and any(os.path.exists(stem + each) for each in (".scss", ".less"))
    return "generated" if is_compiled or is_generated(source) else None


class BrowserCode(Selection):
    """With `force_exclude`, a named file is skipped for the same reasons as one that the walk came to."""

    def __init__(self, config_for: Callable[[str], Config], *, force_exclude: bool = False) -> None:
        super().__init__()
        self.config_for = config_for
        self.force_exclude = force_exclude
        self.named: set[str] = set()

    def can_read(self, name: str) -> bool:
        return name == MANIFEST or dialect_of(name) is not None

    def reason_to_skip(self, real: str, is_folder: bool) -> str | None:
        config = self.config_for(os.path.dirname(real))
        if config.excludes(real, is_folder):
            return "excluded"
        reason = default_reason(real, is_folder)
        return None if reason and config.includes(real, is_folder) else reason

    def reason_to_skip_named(self, real: str) -> str | None:
        config = self.config_for(os.path.dirname(real))
        if config.excludes(real, is_folder=False):
            return "excluded"
        if not self.force_exclude:
            self.named.add(real)
            return None
        reasons = (self.reason_to_skip(path, path != real) for path in path_from_root(real))
        return next(filter(None, reasons), None) or (
            "ignored" if not self.changed_only and ignores_file(real) else None
        )

    def reason_by_content(self, path: str, source: str) -> str | None:
        if is_declarations(path):
            return "type declarations"
        if os.path.basename(path) == MANIFEST:
            return None
        if dialect_of(path) not in ("html", "angular") and is_minified(source):
            return "minified"
        if reason := reason_by_marks(path, source):
            real = os.path.realpath(path)
            if real not in self.named and not self.config_for(os.path.dirname(real)).includes(real, is_folder=False):
                return reason
        return None


class ChangedCode(BrowserCode):
    """Only what differs from the last commit, or with `since`, from where the branch left that ref."""

    def __init__(self, config_for: Callable[[str], Config], since: str | None, *, force_exclude: bool = False) -> None:
        super().__init__(config_for, force_exclude=force_exclude)
        self.changed_only = True
        self.since = since
        self.lines: dict[str, set[int] | None] = {}
        self.by_root: dict[str, list[str]] = {}
        self.by_folder: dict[str, list[str]] = {}

    def changed_under(self, path: str) -> Iterable[str]:
        from .changes import Repository  # `subprocess` is slow to import

        folder = path if os.path.isdir(path) else os.path.dirname(path)
        if folder not in self.by_folder:
            repository = Repository(path, "--since" if self.since else "--changed")
            if repository.root not in self.by_root:
                base = repository.fork_point(self.since) if self.since else repository.resolve("HEAD")
                patterns = [f"*{ending}" for ending in (*BY_EXTENSION, *FRONT_END_TYPES, MANIFEST)]
                lines = repository.changed_lines(base, patterns)
                self.lines.update(lines)
                self.by_root[repository.root] = list(lines)
            self.by_folder[folder] = self.by_root[repository.root]
        return self.by_folder[folder]


def path_from_root(real: str) -> list[str]:
    """The file and its folders, up to its package's root. Inside a dependency, up to `node_modules`."""
    root = package_folder(os.path.dirname(real)) or os.getcwd()
    paths = [real]
    while (folder := os.path.dirname(paths[-1])).startswith(os.path.join(root, "")) and folder != paths[-1]:
        paths.append(folder)
    above, vendored, _ = real.partition(f"{os.sep}node_modules{os.sep}")
    return [*paths, os.path.join(above, "node_modules")] if vendored else paths
