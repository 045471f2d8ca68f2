"""The rules in scan-rules.json. docs/scan.md describes their fields."""

from __future__ import annotations

import json
import os
import re
from functools import cache

from ...errors import SkillError
from ...folders import DATA

RULES_FILE = "scan-rules.json"
FORMAT = 1
LANGUAGES = ("js", "css", "html")
FINDERS = ("div_modal", "old_box", "url_html")  # the modules here that find what no pattern can
MAX_SPACES = 80


def bounded(pattern: str) -> str:
    """Rules write `\\s*` and `\\s+`, their only open-ended repeats. Capping them caps the work at any one place."""
    return pattern.replace(r"\s*", rf"\s{{0,{MAX_SPACES}}}").replace(r"\s+", rf"\s{{1,{MAX_SPACES}}}")


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    """Compiled on first use: a typical scan needs under half of the patterns."""
    try:
        return re.compile(bounded(pattern))
    except re.error as error:
        raise SkillError(f"{RULES_FILE} is damaged: the pattern {pattern[:60]!r} has {error.msg}.") from None


class Rule:
    def __init__(self, fields: dict[str, object]) -> None:
        self.id = str(fields["id"])
        self.language = str(fields["language"])
        self.guide = str(fields["guide"])
        self.legacy = str(fields["legacy"])
        self.modern = str(fields["modern"])
        self.keep = str(fields["keep"])
        self.words = strings(fields["words"])
        self.before = str(fields.get("before", ""))
        self.not_before = str(fields.get("not_before", ""))
        self.after = str(fields.get("after", ""))
        self.not_near = str(fields.get("not_near", ""))
        self.not_inside = str(fields.get("not_inside", ""))
        self.file_has = str(fields.get("file_has", ""))
        self.file_lacks = str(fields.get("file_lacks", ""))
        self.fallback_for = str(fields.get("fallback_for", ""))
        self.finder = str(fields.get("finder", ""))
        self.yields_to = str(fields.get("yields_to", ""))
        self.fallback = str(fields.get("fallback", ""))
        self.not_if_project_has = str(fields.get("not_if_project_has", ""))
        self.once = fields.get("once") is True
        self.hazard = fields.get("hazard") is True
        self.near = strings(fields["near"]) if "near" in fields else []
        self.triggers = strings(fields["triggers"]) if "triggers" in fields else [""]
        self.hints = strings(fields["hints"]) if "hints" in fields else [""]
        self.needs = strings(fields["needs"]) if "needs" in fields else []
        self.prefers = strings(fields["prefers"]) if "prefers" in fields else []
        self.not_in_frameworks = strings(fields["not_in_frameworks"]) if "not_in_frameworks" in fields else []
        if self.finder and self.finder not in FINDERS:
            raise ValueError(f"{self.id} has the unknown finder {self.finder!r}")
        if self.language not in LANGUAGES:
            raise ValueError(f"{self.id} has the unknown language {self.language!r}")

    def pattern(self, word: str) -> str:
        """It opens with the word itself, which lets the regex engine skip ahead as fast as `str.find`."""
        letter = r"[\w$]" if self.language == "js" else r"[\w$-]"
        return rf"{re.escape(word)}(?<!{letter}.{{{len(word)}}})(?!{letter})(?={self.after})"


def strings(value: object) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise ValueError(f"{value!r:.60} isn't a list of strings")
    return value


def load_rules(data: str | None = None) -> list[Rule]:
    """A baked folder without rules of its own uses the bundled ones."""
    if data and not os.path.isdir(data):
        raise SkillError(f"No folder {data!r}. Give --data a baked folder.")
    path = f"{data if data and os.path.exists(f'{data}/{RULES_FILE}') else DATA}/{RULES_FILE}"
    try:
        with open(path, encoding="utf-8-sig") as file:
            content = json.load(file)
        if content["format"] != FORMAT:
            raise SkillError(
                f"{path} has format {content['format']}, and this release reads {FORMAT}. Update the skill."
            )
        return [Rule(fields) for fields in content["rules"]]
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise SkillError(f"{path} is damaged: {cause}. Reinstall the skill.") from None
