"""The committed grammar is what the pinned packages give."""

import pytest

from build.grammar import bake
from skill.compat.mapping.grammar import Grammar
from skill.tables import Table


@pytest.mark.slow
def test_the_baked_grammar_is_fresh():
    fresh, committed = Table("fresh", bake()), Grammar().table
    for part in fresh.parts:
        assert fresh.items(part) == committed.items(part), "run python -m build.grammar"


def test_it_knows_keywords_results_and_options():
    grammar = Grammar()
    assert grammar.keywords("transition")["allow-discrete"] == "css.properties.transition-behavior"
    assert (grammar.is_disputed("display", "run-in"), grammar.is_disputed("display", "grid")) == (True, False)
    assert grammar.interface("Navigator").gives("clipboard") == "Clipboard"
    assert grammar.interface("Response").gives("json") == ""  # only the static of that name gives a Response
    assert "keepalive" in grammar.interface("Window").options("fetch")
