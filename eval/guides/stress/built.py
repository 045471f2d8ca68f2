"""Run a guide's own check on its CSS as a production build leaves it."""

import re
import subprocess
from pathlib import Path

from build.corpus.guides import Guide
from build.corpus.markdown import CodeBlock

from ..assemble import assemble
from ..prove import Browser, drive

MINIFIER = Path(__file__).with_name("minify.mjs")
# Where a guide tells its reader to keep the build off a feature, the trial follows that advice.
EXCLUDED_FEATURE = re.compile(r"`Features\.(\w+)`")


def minified(guide: Guide) -> list[CodeBlock]:
    """The guide's blocks with each style sheet built whole, since the minifier merges rules."""
    sheets: dict[str, str] = {}
    for block in guide.code:
        if block.language == "css":
            sheets[block.name] = f"{sheets.get(block.name, '')}\n{block.text}"
    command = ["node", str(MINIFIER), *EXCLUDED_FEATURE.findall(guide.body)]
    blocks = [block for block in guide.code if block.language != "css"]
    for name, text in sheets.items():
        done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True)
        blocks.append(CodeBlock("css", name, done.stdout, 0))
    return blocks


def fault_once_built(guide: Guide, browser: Browser) -> str:
    """What goes wrong, or nothing. As with any condition, a failure must repeat."""
    if not any(block.language == "css" for block in guide.code):
        return ""
    try:
        site = assemble(minified(guide))
    except subprocess.CalledProcessError as error:
        return f"the build fails: {' '.join(error.stderr.split())[:200]}"
    if drive(guide, site, browser, audit=False).status != "failed":
        return ""
    return drive(guide, site, browser, audit=False).detail
