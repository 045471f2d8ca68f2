"""A file's feature tests, and what each one speaks for."""

from __future__ import annotations

from functools import cached_property

from ....compat.browsers import version_key
from ....compat.store import Entry
from ...guards.scripts import ScriptGuards, Test
from ...guards.styles import StyleGuards
from ..uses import mapper_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...context import File


class FileGuards:
    def __init__(self, file: File) -> None:
        self.file = file
        self.mapper = mapper_of(file)
        self.styles = StyleGuards(self.mapper, file.source)
        self.related: dict[str, list[Test]] = {}

    @cached_property
    def scripts(self) -> ScriptGuards:
        return ScriptGuards(self.mapper, self.file.source.script)

    def speaks_of(self, tested: Entry, entry: Entry) -> bool:
        """Whether a test for one is a test for the other. A test that every browser passes is none."""
        is_akin = set(tested.features) & set(entry.features) or f"{entry.id}.".startswith(f"{tested.id}.")
        return bool(is_akin and self.file.target.gaps(tested.status))

    def covers(self, tested: Entry, entry: Entry) -> bool:
        """Whether every browser that passes a test for one has the other."""
        gaps = self.file.target.gaps(entry.status)
        pairs = ((tested.status.first_version(browser), first) for browser, first in gaps.items())
        return all(not asked or (first and version_key(asked) >= version_key(first)) for asked, first in pairs)
