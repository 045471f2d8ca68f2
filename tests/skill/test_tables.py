import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skill.errors import SkillError
from skill.tables import Table, pack

PARTS = st.dictionaries(
    st.text("abc-", min_size=1, max_size=16),
    st.dictionaries(st.text(max_size=20), st.binary(max_size=300), max_size=40),
    max_size=3,
)
SAMPLE = {"rows": {f"key{number}": bytes([number]) * 9 for number in range(40)}, "about": {"teacher": b"none"}}


def read_whole(content):
    table = Table("sample", content)
    return {part: table.items(part) for part in table.parts}


@given(PARTS)
def test_what_is_packed_is_read_back(parts):
    table = Table("sample", pack(parts))
    assert read_whole(pack(parts)) == parts
    for part, entries in parts.items():
        assert all(table.get(part, key) == value for key, value in entries.items())
        assert table.get(part, "a key that is longer than any") is None


def test_a_change_to_any_byte_is_noticed():
    content = pack(SAMPLE)
    for at in range(len(content)):
        with pytest.raises(SkillError):
            read_whole(content[:at] + bytes([content[at] ^ 1]) + content[at + 1 :])


def test_every_truncation_is_noticed():
    content = pack(SAMPLE)
    for length in range(1, len(content)):
        with pytest.raises(SkillError, match="is damaged"):
            Table("sample", content[:length])


def test_a_zeroed_slot_is_not_an_empty_bucket():
    content = bytearray(pack(SAMPLE))
    first_slot = Table("sample", bytes(content)).parts["about"][1]
    content[first_slot : first_slot + 12] = bytes(12)
    with pytest.raises(SkillError, match="checksum"):
        Table("sample", bytes(content)).get("about", "teacher")


def test_a_later_format_names_both_versions():
    content = pack(SAMPLE)
    with pytest.raises(SkillError, match="has table format 2, and this release reads 1"):
        Table("sample", content[:8] + struct.pack("<I", 2) + content[12:])
