"""Read replacements.bin: the npm packages whose job the platform now does."""

from __future__ import annotations

from ..errors import SkillError
from ..folders import DATA
from ..tables import Table

REPLACEMENTS_FILE = "replacements.bin"
FORMAT = "1"
POLYFILL, LIBRARY = "polyfill", "library"


class Replacement:
    def __init__(self, record: str) -> None:
        kind, keys, self.native, self.guide, only = record.split("\t")
        self.is_polyfill = kind == POLYFILL  # it supplies the standard name, so code that uses that name works
        self.keys = keys.split()  # the target must have them all
        self.only = only.split()  # if any, the platform replaces just these of the package's exports


class Replacements:
    def __init__(self, content: bytes | None = None) -> None:
        self.table = Table(f"{DATA}/{REPLACEMENTS_FILE}", content)
        if (found := self.table.require("about", "format").decode()) != FORMAT:
            raise SkillError(f"{self.table.path} has format {found}, and this release reads {FORMAT}. Reinstall it.")

    def get(self, package: str) -> Replacement | None:
        record = self.table.get("packages", package)
        return Replacement(record.decode()) if record else None
