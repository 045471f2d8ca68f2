"""Read a folder of Markdown as guides, reporting every problem at once."""

import re
import textwrap
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from skill.errors import SkillError

from .markdown import CodeBlock, Section, slugify, split_sections

SUFFIXES = (".md", ".mdx", ".markdown")
FOLDER_PAGES = ("readme", "index")
LIST_KEYS = ("web-feature-ids", "compat-keys", "keywords", "aliases", "named-by")
MAX_FILE_BYTES = 5_000_000
DESCRIPTION_CHARS = 140
FRONT_MATTER = re.compile(r"\s*?^---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$", re.S | re.M)
# Some keyboards slip a no-break space in after `#`, which would hide the heading.
SPACE_AFTER_MARKER = re.compile("^(#{1,6}|[-*+>])\N{NO-BREAK SPACE}", re.M)
UNCLOSED_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n\s*[\w-]+:")


class GuideError(SkillError):
    """Holds one `file:line: problem` for each fault."""

    def __init__(self, problems: list[str]) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


@dataclass
class Guide:
    id: str
    category: str
    path: Path
    title: str
    description: str
    features: list[str]
    compat_keys: list[str]
    keywords: list[str]
    aliases: list[str]
    origin_trial: bool
    front_matter: dict[str, Any]
    body: str
    body_line: int  # the file's line number of the body's first line
    sections: list[Section]

    @property
    def code(self) -> list[CodeBlock]:
        return [block for section in self.sections for block in section.code]


def read_front_matter(path: Path, text: str) -> tuple[dict[str, Any], int]:
    """Return the checked front matter, with lists normalised, and the offset at which it ends."""
    match = FRONT_MATTER.match(text)
    if not match:
        if UNCLOSED_FRONT_MATTER.match(text):
            raise GuideError([f"{path}:1: the front matter has no closing ---"])
        return {}, 0
    first_line = text.count("\n", 0, match.start(1)) + 1
    try:
        # BaseLoader keeps scalars as typed, so the keywords `no` and `3.10` don't become False and 3.1.
        loaded = yaml.load(match[1], yaml.BaseLoader) or {}
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        reason = getattr(error, "problem", None) or "unreadable character"
        raise GuideError([f"{path}:{first_line + (mark.line if mark else 0)}: bad YAML: {reason}"]) from None
    if not isinstance(loaded, dict):
        raise GuideError([f"{path}:{first_line}: the front matter must be `key: value` lines"])

    fields: dict[str, Any] = {}
    problems = []
    for key_node, _ in getattr(yaml.compose(match[1], yaml.BaseLoader), "value", []):
        key, value = key_node.value.lower().replace("_", "-"), loaded[key_node.value]
        where = f"{path}:{first_line + key_node.start_mark.line}: {key}"
        if key in fields:
            problems.append(f"{where} is given twice")
        elif key in LIST_KEYS:
            items = value.split(",") if isinstance(value, str) else value
            if isinstance(items, list) and all(isinstance(item, str) for item in items):
                value = [item.strip() for item in items if item.strip()]
            else:
                problems.append(f"{where} must be a list of words")
        elif key in ("title", "description") and not isinstance(value, str):
            problems.append(f"{where} must be text")
        elif key in ("origin-trial", "keep-fallback") and str(value).lower() not in ("true", "false"):
            problems.append(f"{where} must be true or false")
        fields[key] = value
    if problems:
        raise GuideError(problems)
    return fields, match.end()


def read_guide(path: Path, guide_id: str, category: str) -> Guide:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise GuideError([f"{path}:1: larger than {MAX_FILE_BYTES:,} bytes; split it"])
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise GuideError([f"{path}:{line}: not UTF-8; save it as UTF-8"]) from None
    if "\0" in text:
        raise GuideError([f"{path}:1: holds NUL bytes; save it as UTF-8"])
    fields, end = read_front_matter(path, text)
    body = SPACE_AFTER_MARKER.sub(r"\1 ", re.sub(r"\A\s*\n", "", text[end:]))
    sections = split_sections(body)
    # A lower heading after the opening text, such as "Examples", names its section and not the page.
    titles = (section.heading for section in sections if section.level == 1 or section is sections[0])
    heading = next(filter(None, titles), guide_id.replace("-", " "))
    title = " ".join((fields.get("title") or heading).split())
    opening = next((paragraph for section in sections for paragraph in section.paragraphs), "")
    stand_in = textwrap.shorten(f"{title}: {opening}" if opening else title, DESCRIPTION_CHARS, placeholder="…")
    return Guide(
        id=guide_id,
        category=category,
        path=path,
        title=title,
        description=" ".join(fields.get("description", "").split()) or stand_in,
        features=[feature.lower() for feature in fields.get("web-feature-ids", [])],
        compat_keys=fields.get("compat-keys", []),
        keywords=fields.get("keywords", []),
        aliases=[slugify(alias) for alias in fields.get("aliases", [])],
        origin_trial=fields.get("origin-trial", "").lower() == "true",
        front_matter=fields,
        body=body.rstrip() + "\n",
        body_line=text.count("\n", 0, len(text) - len(body)) + 1,
        sections=sections,
    )


def assign_ids(pages: list[Path]) -> list[str]:
    """A page's id is its file name, or its folder's for README and index. Clashes take on their parent folders."""
    names = []
    for page in pages:
        folders = [slugify(part) for part in page.parent.parts]
        is_folder_page = folders and page.stem.lower() in FOLDER_PAGES
        names.append(folders if is_folder_page else [*folders, slugify(page.stem)])
    ids = [name[-1] or "page" for name in names]
    for depth in range(2, max(map(len, names)) + 1):
        uses = Counter(ids)
        ids = [
            id_ if uses[id_] == 1 else slugify(" ".join(n[-depth:])) or id_ for id_, n in zip(ids, names, strict=True)
        ]
    taken: set[str] = set()
    for index, id_ in enumerate(ids):
        number = 1
        while ids[index] in taken or (number > 1 and ids.count(ids[index]) > 1):
            number += 1
            ids[index] = f"{id_}-{number}"
        taken.add(ids[index])
    return ids


def find_pages(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise GuideError([f"{folder}: not a folder; give a folder of Markdown files"])
    files = (
        path.relative_to(folder) for path in folder.rglob("*") if path.suffix.lower() in SUFFIXES and path.is_file()
    )
    pages = sorted(p for p in files if not any(part.startswith(".") or part == "node_modules" for part in p.parts))
    if not pages:
        raise GuideError([f"{folder}: holds no Markdown files ({', '.join(SUFFIXES)})"])
    return pages


def read_guides(folder: Path) -> list[Guide]:
    """Every page under `folder` that has any text, sorted by id."""
    pages = find_pages(folder)
    guides, problems = [], []
    for page, guide_id in zip(pages, assign_ids(pages), strict=True):
        category = slugify(page.parts[0]) if len(page.parts) > 1 else ""
        try:
            guides.append(read_guide(folder / page, guide_id, category or "general"))
        except GuideError as error:
            problems += error.problems
    owners = {guide.id: guide.path for guide in guides}
    for guide in guides:
        for alias in guide.aliases:
            if owners.setdefault(alias, guide.path) != guide.path:
                problems.append(f"{guide.path}:1: the alias {alias} already names {owners[alias]}")
    guides = [guide for guide in guides if guide.sections]
    if problems or not guides:
        raise GuideError(problems or [f"{folder}: its Markdown files are all empty"])
    return sorted(guides, key=lambda guide: guide.id)
