"""Read .mwgrc, the project's settings for this skill."""

from __future__ import annotations

from ..compat.targets import FORMS
from ..errors import UsageError
from .files import read_object

SWITCHES = ("allowOriginTrials", "allowVolatileFeatures")
DOCUMENTED_KEYS = ["baseline", *SWITCHES, "check"]
KEYS = {key.lower(): key for key in (*DOCUMENTED_KEYS, "$schema")}


def read_mwgrc(path: str) -> dict[str, object]:
    """The value of `check` is left to that command to judge."""
    settings: dict[str, object] = {}
    for typed, value in read_object(path).items():
        key = KEYS.get(typed.strip().lower())
        if not key:
            from ..suggest import did_you_mean

            hint = did_you_mean(typed, DOCUMENTED_KEYS) or f" The keys are {', '.join(DOCUMENTED_KEYS)}."
            raise UsageError(f"{path}: unknown key {typed[:60]!r}.{hint}")
        if key in settings:
            raise UsageError(f"{path}: {key} is given twice.")
        if key in SWITCHES and not isinstance(value, bool):
            raise UsageError(f"{path}: {key} must be true or false, without quotes, not {value!r:.40}.")
        if key == "baseline" and type(value) not in (str, int):
            raise UsageError(f"{path}: baseline can't be {value!r:.40}. {FORMS}")
        settings[key] = value
    return settings
