from __future__ import annotations

from importlib import import_module
from pathlib import Path

from ..errors import SkillError, UsageError
from ..folders import PACKAGE, ROOT
from ..options import parse

HELP = """usage: modern-web create DOCS [--name NAME] [--description TEXT] [--out DIR] [--teacher T]

Turn a folder of Markdown into a standalone skill. Needs the `local` or `gemini` extra.

  --name NAME         lower-case letters, digits and hyphens (default: from the folder's name)
  --description TEXT  tells agents when to use the skill (default: from the pages' titles)
  --out DIR           the skill is written to DIR/NAME (default: the working directory)
  --teacher T         local (default), local:MODEL or gemini"""


def run(args: list[str]) -> int:
    words, options = parse(args, valued=("--name", "--description", "--out", "--teacher"))
    if len(words) != 1:
        raise UsageError("Give one folder of Markdown, as in: create docs --name acme-docs")
    if not Path(ROOT, "build", "create.py").exists():
        raise SkillError("An installed skill can't bake. Run `create` from the checkout or a pip install of it.")
    try:
        builder = import_module("skill.build.create" if ROOT == PACKAGE else "build.create")
    except ImportError as error:
        raise SkillError(f'Baking needs {error.name}. In the checkout, run: pip install ".[local]"') from None
    name, description = options.get("--name"), options.get("--description")
    builder.create(
        Path(words[0]), Path(options.get("--out", ".")), name, description, options.get("--teacher", "local")
    )
    return 0
