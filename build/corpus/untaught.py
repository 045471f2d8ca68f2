"""The newer web features that no guide teaches, and the reasons given in data/untaught-features.txt."""

from pathlib import Path
from typing import Any

from skill.folders import DATA

from .guides import Guide
from .training_queries import read_lines

REASONS = Path(DATA, "untaught-features.txt")
FIRST_RECENT_YEAR = "2022"  # models know older Baseline features well enough
ONE_BROWSER_AN_ENGINE = ("chrome", "firefox", "safari")


def is_worth_teaching(feature: dict[str, Any]) -> bool:
    """Whether a web-features entry became Baseline recently, or isn't yet but works in two engines."""
    if feature["kind"] != "feature" or "discouraged" in feature:
        return False
    status = feature["status"]
    if status["baseline"]:
        return bool(status["baseline_low_date"].lstrip("≤") >= FIRST_RECENT_YEAR)
    return len([browser for browser in ONE_BROWSER_AN_ENGINE if browser in status["support"]]) >= 2


def read_reasons(path: Path = REASONS) -> dict[str, str]:
    """From lines of `id id …: reason`."""
    lines = (text.partition(":") for _, text in read_lines(path))
    return {feature: reason.strip() for ids, _, reason in lines for feature in ids.split()}


def untaught(features: dict[str, Any], guides: list[Guide]) -> list[str]:
    """A guide teaches the features in its `web-feature-ids`."""
    taught = {feature for guide in guides for feature in guide.features}
    return sorted(id_ for id_, feature in features.items() if is_worth_teaching(feature) and id_ not in taught)


def report(features: dict[str, Any], guides: list[Guide]) -> str:
    missing, reasons = untaught(features, guides), read_reasons()
    total = len([feature for feature in features.values() if is_worth_teaching(feature)])
    lines = [f"{len(missing)} of {total} recent features are in no guide."]
    lines += [f"  {id_}: {reasons.get(id_) or f'teach it, or give a reason in {REASONS.name}'}" for id_ in missing]
    return "\n".join(lines)
