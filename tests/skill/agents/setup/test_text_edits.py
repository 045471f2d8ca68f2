"""For any file, adding gives what was asked for, and taking back gives the same text."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from skill.agents.manifest import Record
from skill.agents.setup.json_text import JsonText
from skill.agents.setup.marked_block import cut_block, put_block
from skill.agents.setup.settings_file import add_entries, remove_entries

WANTED = [(["hooks", "Edit"], {"command": "ours"}), (["allow"], "first"), (["allow"], "second")]
BLOCK = ["<!-- begin -->", "ours", "<!-- end -->"]
GAPS = st.sampled_from(["", "", " ", "\n", "\r\n\t", "\n\n  ", ' // a, "b ]  \n', "/* , } */", "/*\n*/ "])
THEIR_VALUES = st.lists(st.sampled_from([1, "// no comment", '"]', None, {}, [[]], {"command": "theirs"}]), max_size=2)
THEIR_SETTINGS = st.fixed_dictionaries(
    {},
    optional={
        "hooks": st.fixed_dictionaries({}, optional={"Edit": THEIR_VALUES, "Stop": THEIR_VALUES}),
        "allow": THEIR_VALUES,
        "é": THEIR_VALUES,
    },
)


def spelt(value, gap):
    """JSON, with white space or a comment between any two tokens."""
    if isinstance(value, dict):
        members = [f"{spelt(name, gap)}:{spelt(inner, gap)}" for name, inner in value.items()]
        return f"{gap()}{{{','.join(members)}{gap()}}}{gap()}"
    if isinstance(value, list):
        return f"{gap()}[{','.join(spelt(inner, gap) for inner in value)}{gap()}]{gap()}"
    return gap() + json.dumps(value, ensure_ascii=False) + gap()


@settings(max_examples=200)
@given(THEIR_SETTINGS, st.data(), st.sampled_from(["", "\ufeff"]), st.sampled_from([None, 1]))
def test_entries_are_added_and_taken_back_exactly(theirs, data, mark, version):
    text, record = mark + spelt(theirs, lambda: data.draw(GAPS)), Record()
    added = add_entries(text, record, WANTED, version)
    hooks = {**theirs.get("hooks", {}), "Edit": [*theirs.get("hooks", {}).get("Edit", []), {"command": "ours"}]}
    found = JsonText(added).root.value
    found.pop("version", None)
    assert found == {**theirs, "hooks": hooks, "allow": [*theirs.get("allow", []), "first", "second"]}
    assert add_entries(added, record, WANTED, version) == added
    assert remove_entries(added, record) == text


@given(st.lists(st.integers(0, 9), min_size=1, max_size=4), st.data())
def test_deleting_any_element_keeps_the_others_and_every_comment(numbers, data):
    text, at = spelt(numbers, lambda: data.draw(GAPS)), data.draw(st.integers(0, len(numbers) - 1))
    document = JsonText(text)
    document.delete([at])
    assert document.root.value == numbers[:at] + numbers[at + 1 :]
    assert [document.text.count(mark) for mark in ("// a", "*/")] == [text.count(mark) for mark in ("// a", "*/")]


@settings(max_examples=200)
@given(st.text("a\n\r \ufeff", max_size=8))
def test_a_block_is_added_and_taken_back_exactly(text):
    added = put_block(text, BLOCK, set())
    assert added.startswith(text)
    assert [line for line in added.splitlines() if line in BLOCK] == BLOCK
    assert put_block(added, BLOCK, set(BLOCK)) == added
    assert cut_block(added, BLOCK, set(BLOCK)) == text
