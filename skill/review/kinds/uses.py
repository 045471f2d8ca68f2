"""A file's uses of the web platform, worked out once for the kinds that need them."""

from __future__ import annotations

from ...compat.mapping.mapper import Mapper
from ...compat.mapping.uses import Use
from ...compat.store import Entry
from ...syntax.patterns import lazy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..context import File

SERVER_IMPORT = lazy(
    r"""(?:from |require\()['"](?:node:|(?:fs|fs/promises|child_process|server-only)['"])|^['"]use server"""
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


def runs_on_a_server(file: File) -> bool:
    marks = ("node:", "fs'", 'fs"', "fs/promises", "child_process", "server")
    is_script = file.text.startswith("#!") or (
        any(mark in file.text for mark in marks) and SERVER_IMPORT.search(file.text)
    )
    return file.source.is_script and bool(is_script)


def guide_for(file: File, entry: Entry | None, section: str = "") -> str:
    """The guide that has most to do with a key, and its section if it has that one."""
    guides = file.library.guides_using({entry.id}, set(entry.features)) if entry else []
    if not guides:
        return ""
    has_section = section and any(each.slug == section for each in file.library.outline(file.library.find(guides[0])))
    return f"{guides[0]}#{section}" if has_section else guides[0]


def project_defines(file: File, name: str) -> bool:
    """Whether any file of the project has a method, a field or a polyfill of this name."""
    key = f"defines {name} {file.package_root or file.real_path}"
    if key not in file.shared:
        before = r"(?<![\w$])"
        pattern = lazy(
            rf"""{before}{name}\s?(?:\?\?|\|\|)?=[^=]|(?<![\w$.]){name}(?:\([^()]{{0,200}}\)\s?[:{{]|\??:)"""
        )
        file.shared[key] = any(name in each.text and pattern.search(each.text) for each in file.project_files())
    return bool(file.shared[key])
