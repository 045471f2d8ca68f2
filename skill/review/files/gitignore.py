"""`.gitignore` files, read here so that they hold outside a repository and without git."""

from __future__ import annotations

import os
from fnmatch import fnmatchcase


class Pattern:
    def __init__(self, folder: str, line: str) -> None:
        self.prefix = os.path.join(folder, "")
        self.negated = line.startswith("!")
        self.folders_only = line.endswith("/")
        body = line.removeprefix("!").removeprefix("\\").removesuffix("/").replace("[^", "[!").replace("\\ ", " ")
        self.anchored = "/" in body
        self.parts = body.removeprefix("/").split("/")

    def matches(self, path: str, name: str, is_folder: bool) -> bool:
        if self.folders_only and not is_folder:
            return False
        if not self.anchored:
            return fnmatchcase(name, self.parts[0])
        names = path[len(self.prefix) :].split(os.sep)
        consumed = {0}  # how many names the parts so far can account for
        for index, part in enumerate(self.parts, 1):
            if part == "**":
                consumed = set(range(min(consumed) + (index == len(self.parts)), len(names) + 1))
            else:
                consumed = {n + 1 for n in consumed if n < len(names) and fnmatchcase(names[n], part)}
            if not consumed:
                return False
        return len(names) in consumed


def read_patterns(folder: str, name: str = ".gitignore") -> list[Pattern]:
    path = os.path.join(folder, name)
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):
        return []
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        lines = [line.rstrip() for line in file]
    return [Pattern(folder, line) for line in lines if line and not line.startswith("#")]


def inherited_patterns(folder: str) -> list[Pattern]:
    """What the folders above `folder` ignore, up to its repository's root. Outside a repository, nothing."""
    chain = [folder]
    while not os.path.exists(os.path.join(chain[-1], ".git")):
        parent = os.path.dirname(chain[-1])
        if parent == chain[-1]:
            return []
        chain.append(parent)
    patterns = read_patterns(chain[-1], ".git/info/exclude")
    return patterns + [pattern for above in reversed(chain[1:]) for pattern in read_patterns(above)]


def is_ignored(patterns: list[Pattern], path: str, is_folder: bool) -> bool:
    name = os.path.basename(path)
    return next(
        (not pattern.negated for pattern in reversed(patterns) if pattern.matches(path, name, is_folder)), False
    )


def is_within(patterns: list[Pattern], path: str, is_folder: bool) -> bool:
    """Whether the patterns match the path, or a folder on the way to it from theirs."""
    while own := [pattern for pattern in patterns if path.startswith(pattern.prefix) and path != pattern.prefix]:
        if is_ignored(own, path, is_folder):
            return True
        path, is_folder = os.path.dirname(path), True
    return False


def ignores_file(real: str) -> bool:
    folder = os.path.dirname(real)
    return is_within(inherited_patterns(folder) + read_patterns(folder), real, is_folder=False)
