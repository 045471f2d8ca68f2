"""What a conversation has been told. Each fact is an empty file, so hooks that run at once need no lock."""

from __future__ import annotations

import os
import time
from zlib import adler32, crc32

FORGET_AFTER_SECONDS = 30 * 24 * 3600
FOLDER = "conversations-1"  # the number is the format's


def file_name(fact: str) -> str:
    """Two checksums make 64 bits. `hashlib` would take longer to import than the rest of this takes to run."""
    content = fact.encode(errors="replace")
    return f"{crc32(content):08x}{adler32(content):08x}"


def cache_folder() -> str:
    shared = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return os.environ.get("MODERN_WEB_CACHE") or os.path.join(shared, "modern-web")


def temporary_folder() -> str:
    import tempfile

    return os.path.join(tempfile.gettempdir(), f"modern-web-{file_name(os.path.expanduser('~'))}")


class Memory:
    def __init__(self, conversation: str) -> None:
        """With no conversation's id, or nowhere to write, everything is news."""
        self.folder = ""
        for find_parent in (cache_folder, temporary_folder) if conversation else ():
            folder = os.path.join(find_parent(), FOLDER, file_name(conversation))
            try:
                if not os.path.isdir(folder):
                    os.makedirs(folder, mode=0o700, exist_ok=True)
                    forget_old_conversations(os.path.dirname(folder))
            except OSError:
                continue
            self.folder = folder
            return

    def knows(self, fact: str) -> bool:
        return bool(self.folder) and os.path.exists(os.path.join(self.folder, file_name(fact)))

    def learn(self, fact: str) -> bool:
        """Whether it was news."""
        try:
            if self.folder:
                open(os.path.join(self.folder, file_name(fact)), "x").close()
        except OSError as error:
            return not isinstance(error, FileExistsError)
        return True


def forget_old_conversations(parent: str) -> None:
    with os.scandir(parent) as entries:
        old = [entry.path for entry in entries if entry.stat().st_mtime < time.time() - FORGET_AFTER_SECONDS]
    for path in old:
        import shutil

        shutil.rmtree(path, ignore_errors=True)
