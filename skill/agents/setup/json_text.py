"""Edit JSON that may have comments, by inserting and cutting text, so that every other byte stays as it was.

`delete` is the exact inverse of `append`, except between brackets that were empty: see `blank_inside`.
"""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple, Union

Key = Union[str, int]
STRING_OR_COMMENT = re.compile(r'"(?:[^"\\]|\\.)*"?|//[^\r\n]*|/\*.*?(?:\*/|\Z)', re.DOTALL)
SEPARATORS = re.compile(r"[ \t\r\n,:]*")
SPACE = " \t\r\n"
DECODER = json.JSONDecoder()


class Item(NamedTuple):
    """An element of a list, a member of an object, or the whole document."""

    key: Key
    start: int  # of a member's name
    value_start: int
    end: int
    value: Any


def without_comments(text: str) -> str:
    """Comments and the byte-order mark become spaces, so every offset and line number holds."""

    def blank(found: re.Match[str]) -> str:
        is_comment = found[0].startswith("//") or (found[0].startswith("/*") and found[0][2:].endswith("*/"))
        return re.sub(r"[^\r\n]", " ", found[0]) if is_comment else found[0]

    return STRING_OR_COMMENT.sub(blank, re.sub("^\ufeff", " ", text))


def newline_of(text: str) -> str:
    return "\r\n" if text.partition("\n")[0].endswith("\r") else "\n"


class JsonText:
    def __init__(self, text: str) -> None:
        """Raises ValueError if it isn't JSON."""
        self.set_text(text)

    def set_text(self, text: str) -> None:
        self.text = text
        self.plain = without_comments(text)
        start, end = len(self.plain) - len(self.plain.lstrip(SPACE)), len(self.plain.rstrip(SPACE))
        self.root = Item("", start, start, end, json.loads(self.plain))

    def skip_separators(self, offset: int) -> int:
        found = SEPARATORS.match(self.plain, offset)
        return found.end() if found else offset

    def items_in(self, container: Item) -> list[Item]:
        items: list[Item] = []
        start = self.skip_separators(container.value_start + 1)
        while start < container.end - 1:
            key: Key = len(items)
            value_start = start
            if isinstance(container.value, dict):
                key, key_end = DECODER.raw_decode(self.plain, start)
                value_start = self.skip_separators(key_end)
            value, end = DECODER.raw_decode(self.plain, value_start)
            items.append(Item(key, start, value_start, end, value))
            start = self.skip_separators(end)
        return items

    def find(self, keys: Sequence[Key]) -> Item | None:
        """Of two members with one name, the last counts, as it does for the agents."""
        item = self.root
        for key in keys:
            inside = self.items_in(item) if isinstance(item.value, (dict, list)) else []
            matches = [child for child in inside if child.key == key]
            if not matches:
                return None
            item = matches[-1]
        return item

    def blank_inside(self, keys: Sequence[Key]) -> str | None:
        """The white space between a container's brackets, or None if anything else is there, even a comment."""
        item = self.find(keys)
        if item is None or item.value not in ({}, []):
            return None
        inside = self.text[item.value_start + 1 : item.end - 1]
        return None if inside.strip(SPACE) else inside

    def set_inside(self, container: Item, inside: str) -> None:
        self.set_text(self.text[: container.value_start + 1] + inside + self.text[container.end - 1 :])

    def indent_at(self, offset: int) -> str:
        line = self.text[self.text.rfind("\n", 0, offset) + 1 : offset]
        return line[: len(line) - len(line.lstrip(" \t"))]

    def append(self, container: Item, value: Any, name: str | None = None) -> None:
        """Add an element to a list, or with `name` a member to an object, laid out like its neighbours."""
        text, newline = self.text, newline_of(self.text)
        inside = text[container.value_start + 1 : container.end - 1]
        first_indent = re.search(r'^[ \t]+(?=")', text, re.MULTILINE)
        step = first_indent[0] if first_indent else "  "
        outer = self.indent_at(container.value_start)
        label = "" if name is None else f"{json.dumps(name)}: "
        if inside.strip(SPACE) and "\n" not in inside:
            addition = " " + label + json.dumps(value, ensure_ascii=False)
        else:
            lines = (label + json.dumps(value, indent=step, ensure_ascii=False)).split("\n")
            addition = "".join(newline + outer + step + line for line in lines)
        if not inside.strip(SPACE):
            self.set_inside(container, addition + newline + outer)
            return
        # The comma follows the last value, but the addition follows that value's comment.
        items = self.items_in(container)
        end = len(text[: container.end - 1].rstrip(SPACE))
        before = f"{text[: items[-1].end]},{text[items[-1].end : end]}" if items else text[:end]
        self.set_text(before + addition + text[end:])

    def delete(self, keys: Sequence[Key]) -> None:
        container, item = self.find(keys[:-1]), self.find(keys)
        if container is None or item is None:
            return
        items = self.items_in(container)
        before, after = self.text[: item.start], self.text[item.end :]
        if item != items[-1]:
            comma = self.plain.index(",", item.end) - item.end
            after = after[:comma] + after[comma + 1 :]
        elif len(items) > 1:
            comma = self.plain.rindex(",", 0, item.start)
            before = before[:comma] + before[comma + 1 :]
        # The space before the item goes too, unless that would pull what follows into a `//` comment.
        loose, tight = before + after, before.rstrip(SPACE) + after
        is_safe = "".join(without_comments(tight).split()) == "".join(without_comments(loose).split())
        self.set_text(tight if is_safe else loose)
