"""One Markdown page as sections of prose and code."""

import html
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field

from markdown_it import MarkdownIt
from markdown_it.token import Token

PARSER = MarkdownIt("commonmark").enable("table")
PROSE_LANGUAGES = ("markdown", "md", "text", "txt", "plaintext")  # such fences hold words, often a command's help
MDX_STATEMENT = re.compile(r"import\s.*['\"]|export\s+(const|default|function)\b", re.S)
MARKUP = re.compile(r"<!--.*?(?:-->|\Z)|\{/\*.*?(?:\*/\}|\Z)|<[^<>]*>", re.S)
EXPLICIT_ANCHOR = re.compile(r"\s*\{(?:#|/\*)[^{}]*\}$")


@dataclass
class CodeBlock:
    language: str
    name: str  # what follows the language on the fence, such as `worker.js`
    text: str
    line: int


@dataclass
class Section:
    """A heading and what follows it up to the next heading. Text before any heading has level 0."""

    heading: str
    slug: str
    level: int
    line: int  # counted from 0 within the page
    prose: list[str] = field(default_factory=list)
    paragraphs: list[str] = field(default_factory=list)  # the prose outside lists, quotes and tables
    code: list[CodeBlock] = field(default_factory=list)


def slugify(text: str) -> str:
    """ "Do / Do not" -> "do-do-not"; "Café menu" -> "cafe-menu"."""
    unaccented = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return "-".join(re.findall(r"[^\W_]+", unaccented.lower()))


def plain_text(inline: Token) -> str:
    kept = ("text", "code_inline", "softbreak", "hardbreak")
    return " ".join("".join(child.content or " " for child in inline.children or [] if child.type in kept).split())


def split_sections(page: str) -> list[Section]:
    sections = [Section("", "", 0, 0)]
    seen: Counter[str] = Counter()
    tokens = PARSER.parse(page)
    for index, token in enumerate(tokens):
        opener, current = tokens[index - 1], sections[-1]
        line = token.map[0] if token.map else 0
        if token.type == "inline" and opener.type == "heading_open" and opener.level == 0:
            heading = EXPLICIT_ANCHOR.sub("", plain_text(token))
            slug = base = slugify(heading) or "section"
            while seen[slug]:
                seen[base] += 1
                slug = f"{base}-{seen[base]}"
            seen[slug] += 1
            sections.append(Section(heading, slug, int(opener.tag[1]), line))
        elif token.type == "inline" and not MDX_STATEMENT.match(token.content):
            if text := " ".join(re.sub(r"\{/\*.*?\*/\}", " ", plain_text(token)).split()):
                current.prose.append(text)
                if opener.type == "paragraph_open" and opener.level == 0:
                    current.paragraphs.append(text)
        elif token.type == "html_block":
            if text := " ".join(html.unescape(MARKUP.sub(" ", token.content)).split()):
                current.prose.append(text)
        elif token.type in ("fence", "code_block"):
            language, _, name = token.info.strip().partition(" ")
            current.code.append(CodeBlock(language.lower(), name.strip(), token.content, line))
            if language.lower() in PROSE_LANGUAGES and token.content.strip():
                current.prose.append(" ".join(token.content.split()))
    return sections if sections[0].prose or sections[0].code else sections[1:]
