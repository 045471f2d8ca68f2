"""Write dist/modern-web.zip: `python -m build.dist`. The same sources always give the same bytes."""

import io
import zipfile
from pathlib import Path

from skill.agents.payload import skill_files
from skill.atomic import write_atomically

FIXED_DATE = (1980, 1, 1, 0, 0, 0)
UNIX = 3


def archive() -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as bundle:
        for name, source in sorted(skill_files().items()):
            entry = zipfile.ZipInfo(f"modern-web/{name}", FIXED_DATE)
            entry.create_system, entry.external_attr = UNIX, 0o100644 << 16
            bundle.writestr(entry, source.read_bytes(), zipfile.ZIP_DEFLATED, compresslevel=9)
    return buffer.getvalue()


if __name__ == "__main__":
    path = Path("dist/modern-web.zip")
    write_atomically(path, archive())
    print(f"{path}: {path.stat().st_size:,} bytes, {len(skill_files())} files")
