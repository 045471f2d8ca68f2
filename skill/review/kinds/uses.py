"""A file's uses of the web platform, worked out once for the kinds that need them."""

from __future__ import annotations

import re

from ...compat.mapping.mapper import Mapper
from ...compat.mapping.uses import Use
from ...compat.store import Entry
from ...syntax.patterns import lazy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..context import File

# A class, a prototype, a global, or one of those in a cast.
PLATFORM_OBJECT = (
    r"(?:\b(?:[A-Z]\w{0,60}|\w{0,60}[pP]roto(?:type)?|window|self|global(?:This)?|navigator|document|crypto)|\))"
)


def mapper_of(file: File) -> Mapper:
    mapper = file.shared.get("mapper")
    if not isinstance(mapper, Mapper):
        mapper = file.shared["mapper"] = Mapper(file.store)
    return mapper


def uses_of(file: File) -> list[Use]:
    """Only the latest file's are kept."""
    latest = file.shared.get("uses")
    if not isinstance(latest, tuple) or latest[0] is not file:
        latest = file.shared["uses"] = (file, mapper_of(file).uses(file.source))
    return list(latest[1])


def is_abandoned(entry: Entry) -> bool:
    """No browser has it, and none will: unlike a new feature that was taken out again to be mended."""
    return (entry.deprecated or entry.nonstandard) and not entry.experimental and entry.status.removed


def guide_for(file: File, entry: Entry | None, section: str = "") -> str:
    """The guide that has most to do with a key, and its section if it has that one."""
    if not entry:
        return ""
    key = f"guide {entry.id} {section}"
    if key not in file.shared:
        guide = "".join(file.library.guides_using({entry.id}, set(entry.features))[:1])
        slugs = [each.slug for each in file.library.outline(file.library.find(guide))] if guide and section else []
        file.shared[key] = f"{guide}#{section}" if section in slugs else guide
    return str(file.shared[key])


def project_matches(file: File, name: str, pattern: str) -> bool:
    """Whether any file of the project has the pattern, which has `name` in it."""
    key = f"{pattern} in {file.package_root or file.real_path}"
    if key not in file.shared:
        search = lazy(pattern)
        file.shared[key] = any(name in each.text and search.search(each.text) for each in file.project_files())
    return bool(file.shared[key])


def project_assigns(file: File, name: str, owner: str = "") -> bool:
    return project_matches(file, name, rf"{owner}\.{re.escape(name)}\s?(?:\?\?|\|\|)?=[^=]")


def project_polyfills(file: File, name: str) -> bool:
    """`Object.groupBy = …` does, and `state.groupBy = …` doesn't."""
    # The pattern with an owner is far slower, so the plain one rules most projects out first.
    is_assigned = project_assigns(file, name) and project_assigns(file, name, PLATFORM_OBJECT)
    definition = rf"""defineProperty\(\s{{0,40}}[\w.]{{1,60}},\s{{0,40}}['"]{re.escape(name)}['"]"""
    return is_assigned or project_matches(file, name, definition)


def project_defines(file: File, name: str) -> bool:
    """Whether the project has a method, a field or a polyfill of this name."""
    member = rf"(?<![\w$.]){re.escape(name)}(?:\([^()]{{0,200}}\)\s?[:{{]|\??:|\s?=[^=])"
    return project_assigns(file, name) or project_matches(file, name, member)
