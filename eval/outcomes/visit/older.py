"""Make Chromium stand in for an app's oldest browsers, with every feature that one of them lacks switched off."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

SWITCHES = Path(__file__).with_name("older.js").read_text(encoding="utf-8")
NEEDED_BY_PLAYWRIGHT = ("Element.checkVisibility",)  # so it is misspelt in the app, and not deleted
FEATURE_TEST = re.compile(
    r"""supports|["']\s+in\s|typeof\s+[A-Z]|=\s*["']function|\?\.\(|Segmenter|CSS\.|ViewTransition"""
)


def camel_case(name: str) -> str:
    return re.sub(r"-(\w)", lambda found: found[1].upper(), name)


class OlderBrowser:
    def __init__(self, lacking: Mapping[str, Any]) -> None:
        deleted = [path for path in lacking["scripts"] if path not in NEEDED_BY_PLAYWRIGHT]
        kept = [path.split(".")[-1] for path in lacking["scripts"] if path in NEEDED_BY_PLAYWRIGHT]
        self.switches = f"({SWITCHES})({json.dumps({**lacking, 'scripts': deleted})})"
        self.start_up_script = f"{self.switches}.switchOff();"
        # Chromium can't be made to forget an attribute, or a property of `element.style`. Misspelling the name
        # everywhere has the same effect, and leaves a solution's own fallback for it working.
        attributes = "|".join(lacking["attributes"]) or "(?!)"
        styles = "|".join([*kept, *(camel_case(name) for name in lacking["properties"] if "-" in name)]) or "(?!)"
        self.names = re.compile(rf"(?i:{attributes})|(?<!dataset\.)\b(?:{styles})\b")

    def may_take_another_path(self, code: str) -> bool:
        """Whether code that works here might run differently, and so fail, in a current browser."""
        return bool(FEATURE_TEST.search(code) or self.names.search(camel_case(code)))

    def misspell(self, text: str) -> str:
        return self.names.sub(r"\g<0>x", text)

    def rewrite(self, files: Mapping[str, bytes], workbench: Page) -> dict[str, bytes]:
        """The app's files as this browser understands them. `workbench` is any page, to run older.js in."""
        texts = {
            name: files[name].decode(errors="replace") for name in files if name.endswith((".html", ".js", ".css"))
        }
        sheets = {name: text for name, text in texts.items() if name.endswith(".css")}
        rewritten = workbench.evaluate(f"sheets => sheets.map({self.switches}.stylesheet)", list(sheets.values()))
        texts.update(zip(sheets, rewritten, strict=True))
        return {**files, **{self.misspell(name): self.misspell(text).encode() for name, text in texts.items()}}
