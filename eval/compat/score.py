"""Ask `compat` about each generated snippet, and compare its answer with the key that the snippet came from."""

from dataclasses import dataclass, field

from skill.compat.harmless import idle_on
from skill.compat.reply import Reply
from skill.compat.store import Entry, Store
from skill.compat.targets import Target, floor_target, parse_target
from skill.errors import SkillError


@dataclass
class Score:
    asked: int = 0
    misses: dict[str, str] = field(default_factory=dict)  # by key: its snippet, and what that resolved to
    false_passes: dict[str, str] = field(default_factory=dict)  # by key: a target that got a false "use it"

    @property
    def share(self) -> float:
        return 1 - len(self.misses) / self.asked


def ask(snippet: str, target: Target, store: Store) -> Reply | None:
    try:
        return Reply(snippet, target, store, lambda keys, features: [])
    except SkillError:
        return None


def tempting_targets(meant: Entry, found: Entry) -> list[Target]:
    """For each browser, the oldest version that has what was found: if a false pass is possible, it is there."""
    firsts = {browser: first.lstrip("≤") for browser, first in found.status.support.items()}
    return [floor_target({browser: first}) for browser, first in firsts.items() if browser not in idle_on(meant.id)]


def score(snippets: dict[str, str | None], store: Store) -> Score:
    result = Score()
    oldest = floor_target(dict.fromkeys(parse_target("widely", store).floors, "1"))  # so that every difference shows
    for key, snippet in snippets.items():
        if not snippet or not (meant := store.key(key)):
            continue
        result.asked += 1
        reply = ask(snippet, oldest, store)
        found = [answer.entry for answer in reply.answers] if reply else []
        if any(entry.id == key or entry.status.support == meant.status.support for entry in found):
            continue
        result.misses[key] = f"{snippet} -> {', '.join(entry.id for entry in found) or 'no verdict'}"
        for target in (target for entry in found for target in tempting_targets(meant, entry)):
            again = ask(snippet, target, store)
            if again and again.as_fields()["meets_target"] and not target.is_met(meant.status):
                result.false_passes[key] = target.label
    return result
