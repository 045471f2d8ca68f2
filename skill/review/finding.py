"""One thing that `check` has to say about one place."""

from __future__ import annotations

# What is broken comes before what is only old-fashioned.
KIND_ORDER = ("unknown", "trap", "unsupported", "legacy", "dependency")


class Finding:
    """A kind gives what is wrong and at which offset. The engine adds `file`, `line`, `column` and `code`."""

    def __init__(
        self,
        kind: str,
        rule: str,
        offset: int,
        message: str,
        fix: str,
        guide: str,
        *,
        key: str = "",
        end: int = 0,
        hazard: bool = False,
        details: dict[str, object] | None = None,
    ) -> None:
        self.kind = kind
        self.rule = rule
        self.offset = offset
        self.message = message
        self.fix = fix
        self.guide = guide
        self.key = key  # in the compatibility data
        self.end = end  # where the cause spans lines, a change to any of them up to this offset counts
        self.hazard = hazard  # a security hole, which ranks first whatever its kind
        self.details = details or {}
        self.file = ""
        self.line = 0
        self.column = 0
        self.code = ""

    @property
    def rank(self) -> int:
        return -1 if self.hazard else KIND_ORDER.index(self.kind)

    def __repr__(self) -> str:
        return f"<{self.kind}/{self.rule} at {self.file}:{self.line}>"
