"""One of the user's files, changed in memory first and written only when every change is known to be possible."""

from __future__ import annotations

import glob
import os
import stat
from contextlib import suppress
from difflib import unified_diff
from pathlib import Path

from ...atomic import write_atomically
from ...errors import SkillError

MAX_BYTES = 2_000_000


class UserFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.real_path = Path(os.path.realpath(path))  # writing here keeps a symbolic link a link
        self.before = self.read()  # None stands for a missing file, here and in `text`
        self.text = self.before
        self.what = ""  # is being added
        self.folders_to_remove = 0

    def refusal(self, cause: object) -> SkillError:
        return SkillError(f"Can't edit {self.path}: {cause}. Nothing was changed. Mend it, or move it away.")

    def read(self) -> str | None:
        if not os.path.lexists(self.real_path):
            return None
        if not self.real_path.is_file():
            raise self.refusal("it isn't a file")
        if self.real_path.stat().st_size > MAX_BYTES:
            raise self.refusal(f"it is over {MAX_BYTES:,} bytes")
        text = self.real_path.read_bytes().decode(errors="surrogateescape")
        if "\0" in text:
            raise self.refusal("it isn't UTF-8 text")
        return text

    def missing_folders(self) -> int:
        return sum(not folder.exists() for folder in self.real_path.parents)

    def require_writable(self) -> None:
        folder = next(folder for folder in self.real_path.parents if folder.exists())
        if not folder.is_dir():
            raise self.refusal(f"{folder} isn't a folder")
        if not os.access(folder, os.W_OK) or (self.before is not None and not os.access(self.real_path, os.W_OK)):
            raise self.refusal("it is read-only")

    def write(self, text: str | None) -> None:
        for unfinished in self.real_path.parent.glob(f".{glob.escape(self.real_path.name)}.{'[0-9a-f]' * 8}.tmp"):
            unfinished.unlink()
        if text is None:
            self.real_path.unlink(missing_ok=True)
            return
        mode = stat.S_IMODE(self.real_path.stat().st_mode) if self.real_path.exists() else None
        write_atomically(self.real_path, text.encode(errors="surrogateescape"), mode)

    def remove_empty_folders(self) -> None:
        with suppress(OSError):
            for folder in list(self.real_path.parents)[: self.folders_to_remove]:
                folder.rmdir()

    def difference(self) -> list[str]:
        """The changed lines alone: their neighbours may hold a secret."""
        lines = unified_diff((self.before or "").splitlines(), (self.text or "").splitlines(), n=0, lineterm="")
        return [line for line in list(lines)[2:] if not line.startswith("@@")]
