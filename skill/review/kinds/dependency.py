"""Kind `dependency`: packages in a package.json whose job the platform does in all of the target's browsers."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...errors import UsageError
from ...project.files import parse_json
from ...project.replacements import Replacement, Replacements
from ..finding import Finding

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..context import File

SECTIONS = ("dependencies", "devDependencies")
CLAUSE_CHARS = 300  # how far before `from` an import's names are looked for
EVERYTHING = "*"


def find(file: File) -> Iterator[Finding]:
    try:
        manifest = parse_json(file.path, file.text)
    except UsageError:
        return  # the target's note names a broken package.json where that matters
    replacements = Replacements()
    for section in SECTIONS:
        listed = manifest.get(section) if isinstance(manifest, dict) else None
        for package in listed if isinstance(listed, dict) else []:
            replacement = replacements.get(package)
            if replacement and is_in_target(replacement, file):
                yield from judge(package, section, replacement, file)


def is_in_target(replacement: Replacement, file: File) -> bool:
    entries = file.store.keys(replacement.keys)
    return len(entries) == len(replacement.keys) and all(file.target.is_met(entry.status) for entry in entries)


def judge(package: str, section: str, replacement: Replacement, file: File) -> Iterator[Finding]:
    used = {source.path: names for source in file.project_files() if (names := imported_names(package, source))}
    if replacement.only and not (used and all(names <= set(replacement.only) for names in used.values())):
        return
    # Tests run in a simulated browser that lacks much, so a polyfill that only they load is still needed.
    is_for_tools = section == "devDependencies" or len(re.findall(rf'"{re.escape(package)}["/]', file.text)) > 1
    if not used and is_for_tools:
        return
    what = f"{package}'s {replacement.only[0]}" if replacement.only not in ([], ["default"]) else package
    yield Finding(
        "dependency",
        package,
        max(0, file.text.find(f'"{package}"', max(0, file.text.find(f'"{section}"')))),
        f"{what} {'fills in' if replacement.is_polyfill else 'does'} what all your browsers have built in.",
        f"Use {replacement.native}, and remove the package.",
        replacement.guide,
        key=replacement.keys[0],
        details={"imported_by": sorted(used)},
    )


def imported_names(package: str, file: File) -> set[str]:
    """The package's exports that the file uses, with "*" where that can't be told. Empty if it doesn't import it."""
    if package not in file.text:
        return set()
    text = file.text if file.source.is_style else file.source.script.text
    specifier = rf"""\b(from|import|require)\s*\(?\s*["'`]~?{re.escape(package)}(?:/([^"'`\n]*))?["'`]\s*\)?"""
    names: set[str] = set()
    for match in re.finditer(specifier, text):
        member = re.compile(r"\s*\.\s*([\w$]+)").match(text, match.end())
        before = text[max(0, match.start() - CLAUSE_CHARS) : match.start()]
        names |= {match[2]} if match[2] else {member[1]} if member else bound_names(before, text)
    return names


def bound_names(before: str, text: str) -> set[str]:
    """From what precedes `from` or `require`: `import { a as b }`, `const { a: b } =`, or a name for the whole."""
    if listed := re.search(r"(?:import|export|const|let|var)\s*(?:type\s*)?\{([^{}]*)\}\s*=?\s*$", before):
        return set(re.findall(r"(?:^|,)\s*(?:type\s+)?([\w$]+)", listed[1])) or {EVERYTHING}
    if whole := re.search(r"(?:import|as|const|let|var)\s+([\w$]+)\s*=?\s*$", before):
        return set(re.findall(rf"(?<![\w$.]){re.escape(whole[1])}\s*\.\s*([\w$]+)", text)) or {"default"}
    return {EVERYTHING}
