"""A bake moves the scores that the prompt hook reads. If this fails, tune again with `prompt-hook --tuning`."""

from eval.commands.prompt_hook import prompt_sets
from skill.agents.hooks.on_prompt import guides_for
from skill.guides.library import Library
from skill.ranking.search_index import SearchIndex

TUNING = prompt_sets(tuning=True)


def test_the_rule_still_fits_the_baked_tables():
    index, front_end, unrelated = SearchIndex(), TUNING["Tuning, front end"], TUNING["Tuning, unrelated"]
    right = [prompt for prompt, guides in front_end.items() if set(guides) & set(guides_for(index, prompt))]
    silent = [prompt for prompt in unrelated if not guides_for(index, prompt)]
    assert len(right) / len(front_end) >= 0.74
    assert len(silent) / len(unrelated) >= 0.93


def test_every_label_is_a_guide_and_no_reported_prompt_is_tuned_on():
    labels = {guide for guides in TUNING["Tuning, front end"].values() for guide in guides}
    assert labels <= {guide.id for guide in Library().guides}
    reported = {prompt for cases in prompt_sets(tuning=False).values() for prompt in cases}
    assert reported.isdisjoint(prompt for cases in TUNING.values() for prompt in cases)
