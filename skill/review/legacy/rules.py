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
TEXT_FIELDS = ("id", "language", "guide", "legacy", "modern", "keep")
PATTERN_FIELDS = ("before", "not_before", "after", "not_near", "not_inside", "file_has", "file_lacks", "fallback_for")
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
        self.id, self.language, self.guide, self.legacy, self.modern, self.keep = (str(fields[n]) for n in TEXT_FIELDS)
        self.before, self.not_before, self.after, self.not_near, self.not_inside = (
            str(fields.get(name, "")) for name in PATTERN_FIELDS[:5]
        )
        self.file_has, self.file_lacks, self.fallback_for = (str(fields.get(name, "")) for name in PATTERN_FIELDS[5:])
        self.words = strings(fields["words"])
        self.near = strings(fields.get("near", []))
        self.once = fields.get("once") is True
        self.hazard = fields.get("hazard") is True
        self.finder, self.yields_to, self.fallback = (
            str(fields.get(n, "")) for n in ("finder", "yields_to", "fallback")
        )
        self.triggers = strings(fields.get("triggers", [""]))
        self.hints = strings(fields.get("hints", [""]))
        self.needs = strings(fields.get("needs", []))
        self.prefers = strings(fields.get("prefers", []))
        self.not_in_frameworks = strings(fields.get("not_in_frameworks", []))
        self.not_if_project_has = str(fields.get("not_if_project_has", ""))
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
