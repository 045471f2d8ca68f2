"""Read the package that `extends` names, if it is JSON or a module that only exports a literal."""

from __future__ import annotations

import os

from ...errors import UsageError
from ..files import nearest_file, parse_json, read_object, read_text
from ..literals import NotLiteral, exported_literal
from .config import as_sections, pick_section
from .data import Unresolved

ENDINGS = ("", ".js", ".json", "/index.js", "/index.json")


def exported_file(exports: object, subpath: str) -> str:
    """What a manifest's `exports` gives `require` for "." or "./name"."""
    if isinstance(exports, dict):
        choices = (exports[name] for name in (subpath, "node", "require", "default") if name in exports)
        return exported_file(next(choices, ""), subpath)
    return exports if isinstance(exports, str) else ""


def module_file(name: str, folders: list[str]) -> str:
    """The file that Node's `require` would load, or ""."""
    if name.startswith("."):
        return nearest_file(folders, *(name + ending for ending in ENDINGS))
    parts = name.split("/")
    package_parts = 2 if name.startswith("@") else 1
    manifest_path = nearest_file(folders, os.path.join("node_modules", *parts[:package_parts], "package.json"))
    if not manifest_path:
        return nearest_file(folders, *(os.path.join("node_modules", name + ending) for ending in ENDINGS))
    manifest, subpath = read_object(manifest_path), "/".join([".", *parts[package_parts:]])
    main = manifest.get("main") if subpath == "." else None
    entry = exported_file(manifest.get("exports"), subpath) or str(main or subpath)
    return nearest_file([os.path.dirname(manifest_path)], *(entry + ending for ending in ENDINGS))


def read_shared_config(name: str, folders: list[str]) -> list[str]:
    try:
        path = module_file(name, folders)
        if not path:
            raise Unresolved("isn't installed")
        text = read_text(path)
        sections = as_sections(parse_json(path, text) if path.endswith(".json") else exported_literal(text))
    except UsageError as error:
        raise Unresolved(f"can't be read: {str(error).rstrip('.')}") from None
    except NotLiteral:
        raise Unresolved("is code, which is never run") from None
    if sections is None:
        raise Unresolved("doesn't export a list of queries")
    return sections.get(pick_section(sections), [])
