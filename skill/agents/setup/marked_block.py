"""A few lines of ours in one of the user's text files, between two marker lines.

A block is passed as its lines, markers included. `known` are all the lines that we may have written there: any other
line between the markers is the user's, and is kept.
"""

from __future__ import annotations

from .json_text import newline_of


def split(text: str, block: list[str]) -> tuple[str, str, str] | None:
    """The text before the block, the block, and the text after it."""
    begin, end = block[0], block[-1]
    if begin not in text and end not in text:
        return None
    if text.count(begin) != 1 or text.count(end) != 1 or text.index(end) < text.index(begin):
        raise ValueError(f"it should have one {begin} and, after that, one {end}")
    start, stop = text.index(begin), text.index(end) + len(end)
    return text[:start], text[start:stop], text[stop:]


def users_lines(found: str, known: set[str]) -> list[str]:
    lines = (line.removesuffix("\r") for line in found.split("\n"))
    return [line for line in lines if line.strip() and line.rstrip() not in known]


def put_block(text: str, block: list[str], known: set[str]) -> str:
    if parts := split(text, block):
        before, found, after = parts
        theirs = users_lines(found, known | set(block))
        if [line for line in users_lines(found, set()) if line not in theirs] == block:
            return text  # up to date, though a formatter may have added blank lines
        return before + newline_of(found).join([*block[:-1], *theirs, block[-1]]) + after
    newline = newline_of(text)
    if not text:
        return newline.join(block) + newline
    # The file ends as it did, with or without a newline, which tells `cut_block` how much to cut.
    if text.endswith(newline):
        return text + newline + newline.join(block) + newline
    return text + newline + newline + newline.join(block)


def cut_block(text: str, block: list[str], known: set[str]) -> str:
    parts = split(text, block)
    if parts is None:
        return text
    before, found, after = parts
    newline = newline_of(found)
    if theirs := users_lines(found, known):
        return before + newline.join(theirs) + after
    if not after:
        return before.removesuffix(newline + newline)
    if before.endswith(newline + newline):
        before = before.removesuffix(newline)
    return before + after.removeprefix(newline)
