"""What counts as a fault. Each rule compares a visit under some condition with the plain one."""

from collections import Counter
from collections.abc import Callable, Iterator

from .visit import Step, Visit

Rule = Callable[[Visit, Visit], Iterator[str]]


def same_steps(plain: Visit, other: Visit) -> Iterator[tuple[Step, Step]]:
    """The steps in pairs, for as long as both visits used the same controls."""
    for expected, step in zip(plain.steps[:-1], other.steps[:-1], strict=False):
        if expected.control != step.control:
            return
        yield expected, step


def difference(expected: list[str], actual: list[str]) -> str:
    missing, extra = Counter(expected) - Counter(actual), Counter(actual) - Counter(expected)
    return " and ".join(f"{word} {list(texts)[:3]}" for word, texts in (("lacks", missing), ("has", extra)) if texts)


def no_new_errors(plain: Visit, other: Visit) -> Iterator[str]:
    yield from (f"uncaught: {error}" for error in other.errors if error not in plain.errors)


def same_text(plain: Visit, other: Visit) -> Iterator[str]:
    for expected, step in same_steps(plain, other):
        if changed := difference(expected.text, step.text):
            yield f"after {step.control}, the page {changed}"
            return


def same_ending(plain: Visit, other: Visit) -> Iterator[str]:
    if changed := difference(plain.steps[-1].text, other.steps[-1].text):
        yield f"in the end, the page {changed}"


def same_requests(plain: Visit, other: Visit) -> Iterator[str]:
    for expected, step in [*same_steps(plain, other), (plain.steps[-1], other.steps[-1])]:
        if unexpected := set(step.requests) - set(expected.requests):
            yield f"{step.control} sends {min(unexpected)}"


def writes_still_sent(plain: Visit, other: Visit) -> Iterator[str]:
    for expected, step in same_steps(plain, other):
        if missing := {request for request in expected.requests if not request.startswith("GET")} - set(step.requests):
            yield f"{step.control} never sends {min(missing)}"


def controls_still_work(plain: Visit, other: Visit) -> Iterator[str]:
    """Weaker than `same_text`: a fallback may word its result differently, or hide the control."""
    pairs = list(same_steps(plain, other))
    for (plain_before, before), (expected, step) in zip(pairs, pairs[1:], strict=False):  # noqa: RUF007
        if expected.text != plain_before.text and step.text == before.text and step.text != expected.text:
            yield f"{step.control} does nothing"
            return


def controls_remain(plain: Visit, other: Visit) -> Iterator[str]:
    reachable = {control for step in other.steps for control in step.controls}
    lost = set(other.steps[0].hidden_controls) - reachable
    yield from (f"{control} is gone" for control in plain.steps[0].controls if control in lost)


def popups_stay_put(plain: Visit, other: Visit) -> Iterator[str]:
    promises = {"attached": "is no longer beside", "centred": "is no longer centred after"}
    for expected, step in same_steps(plain, other):
        for was, popup in zip(expected.popups, step.popups, strict=False):
            for quality, wording in promises.items():
                if was[quality] and not popup[quality]:
                    yield f"{popup['name']} {wording} {step.control}"


def popups_fit(plain: Visit, other: Visit) -> Iterator[str]:
    yield from (f"{p['name']} is partly off screen" for step in other.steps for p in step.popups if not p["on_screen"])


def no_repeated_write(plain: Visit, other: Visit) -> Iterator[str]:
    for expected, step in same_steps(plain, other):
        for request, count in Counter(step.unsafe_requests).items():
            if count > max(1, expected.unsafe_requests.count(request)):
                yield f"a double press of {step.control} sends {request} twice"


def failure_is_handled(plain: Visit, other: Visit) -> Iterator[str]:
    ending = other.steps[-1].text
    if any("Proxy error page" in text for text in ending):
        yield "the body of a 500 reply is shown as content"
    if "[aria-busy]" in ending and "[aria-busy]" not in plain.steps[-1].text:
        yield "the page stays busy"


def none_found(measure: str) -> Rule:
    return lambda plain, other: iter(other.found[measure])


def none_new(measure: str) -> Rule:
    return lambda plain, other: (fault for fault in other.found[measure] if fault not in plain.found[measure])


def sides_are_mirrored(plain: Visit, other: Visit) -> Iterator[str]:
    yield from (box for box in other.found["lopsided"] if box in plain.found["lopsided"])
