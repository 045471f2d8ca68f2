from __future__ import annotations

import sys
from importlib import import_module
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from ..errors import SkillError, UsageError
from ..folders import ROOT
from ..options import parse

HELP = """usage: modern-web create DOCS [--name NAME] [--description TEXT] [--out DIR] [--teacher T]

Turn a folder of Markdown into a standalone skill. Needs the `local` or `gemini` extra.

  --name NAME         lower-case letters, digits and hyphens (default: from the folder's name)
  --description TEXT  tells agents when to use the skill (default: from the pages' titles)
  --out DIR           the skill is written to DIR/NAME (default: the working directory)
  --teacher T         local (default), local:MODEL or gemini"""


OLDEST_PYTHON = (3, 10)  # for baking; the skill that it makes runs on 3.9


def import_builder() -> ModuleType:
    """Our `build.create`. The name `build` may be PyPA's tool, or nothing, and then ours is loaded by its path."""
    ours = Path(ROOT, "build", "__init__.py").resolve()
    found = find_spec("build")
    if found and found.origin and Path(found.origin).resolve() == ours:
        return import_module("build.create")
    if "skill.build" not in sys.modules:
        spec = spec_from_file_location("skill.build", ours)
        assert spec and spec.loader  # a .py path always has both
        sys.modules[spec.name] = module_from_spec(spec)
        spec.loader.exec_module(sys.modules[spec.name])
    return import_module("skill.build.create")


def run(args: list[str]) -> int:
    words, options = parse(args, valued=("--name", "--description", "--out", "--teacher"))
    if len(words) != 1:
        raise UsageError("Give one folder of Markdown, as in: create docs --name acme-docs")
    if not Path(ROOT, "build", "create.py").exists():
        raise SkillError("An installed skill can't bake. Run `create` from the checkout or a pip install of it.")
    if sys.version_info < OLDEST_PYTHON:
        needed, running = (".".join(map(str, version[:2])) for version in (OLDEST_PYTHON, sys.version_info))
        raise SkillError(f"Baking needs Python {needed} or newer, and this is {running}.")
    try:
        builder = import_builder()
    except ImportError as error:
        raise SkillError(f'Baking needs {error.name}. In the checkout, run: pip install ".[local]"') from None
    name, description = options.get("--name"), options.get("--description")
    builder.create(
        Path(words[0]), Path(options.get("--out", ".")), name, description, options.get("--teacher", "local")
    )
    return 0
