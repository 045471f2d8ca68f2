"""Write dist/modern-web.zip: `python -m build.dist`. The same sources always give the same bytes."""

import ast
import io
import zipfile
from pathlib import Path

from skill.agents.payload import skill_files
from skill.atomic import write_atomically

FIXED_DATE = (1980, 1, 1, 0, 0, 0)
UNIX = 3


def is_only_a_note(source: Path) -> bool:
    """Whether the file is an `__init__.py` with nothing but a docstring. Its package imports without it."""
    if source.name != "__init__.py":
        return False
    module = ast.parse(source.read_bytes())
    return len(module.body) == 1 and ast.get_docstring(module) is not None


def archived_files() -> dict[str, Path]:
    """Hosted uploads take at most 200 files, so the archive leaves out those that do nothing."""
    return {name: source for name, source in skill_files().items() if not is_only_a_note(source)}


def archive() -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as bundle:
        for name, source in sorted(archived_files().items()):
            entry = zipfile.ZipInfo(f"modern-web/{name}", FIXED_DATE)
            entry.create_system, entry.external_attr = UNIX, 0o100644 << 16
            bundle.writestr(entry, source.read_bytes(), zipfile.ZIP_DEFLATED, compresslevel=9)
    return buffer.getvalue()


if __name__ == "__main__":
    path = Path("dist/modern-web.zip")
    write_atomically(path, archive())
    print(f"{path}: {path.stat().st_size:,} bytes, {len(archived_files())} files")
