"""Let one process at a time change a folder. The system drops the lock when its holder dies, so none goes stale."""

from __future__ import annotations

import os
import sys
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

held: set[Path] = set()  # a process that asked twice for one lock would wait for itself


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """A folder that doesn't exist yet is stood for by its nearest parent."""
    existing = next(path for path in (folder, *folder.parents) if path.is_dir()).resolve()
    if existing in held:
        yield
        return
    handle = wait_for_lock(existing)
    held.add(existing)
    try:
        yield
    finally:
        held.remove(existing)
        os.close(handle)


def wait_for_lock(folder: Path) -> int:
    if sys.platform == "win32":
        import msvcrt

        # Windows can't lock a folder, so a file stands for it. `locking` gives up after ten seconds.
        name = f"modern-web-{zlib.crc32(os.fsencode(folder)):08x}.lock"
        handle = os.open(Path(tempfile.gettempdir(), name), os.O_RDWR | os.O_CREAT)
        msvcrt.locking(handle, msvcrt.LK_LOCK, 1)
    else:
        import fcntl

        handle = os.open(folder, os.O_RDONLY)
        with suppress(OSError):  # some network file systems have no such locks
            fcntl.flock(handle, fcntl.LOCK_EX)
    return handle
