"""Code that is generated from a key resolves to that key."""

from eval.compat.score import score
from eval.compat.snippets import generate
from skill.compat.store import Store


def test_generated_snippets_resolve_to_their_keys_and_none_passes_falsely():
    result = score(generate(), Store())
    assert result.asked > 4500
    assert result.share >= 0.97
    assert result.false_passes == {}


def test_a_value_that_gets_its_parents_verdict_is_caught():
    result = score({"html.global_attributes.popover.hint": "<div popover>"}, Store())
    assert list(result.misses) == list(result.false_passes) == ["html.global_attributes.popover.hint"]
