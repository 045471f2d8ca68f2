"""How an agent used the skill: what it searched for, and what it read."""

import re
import shlex
from collections.abc import Iterator
from itertools import pairwise, takewhile

from eval.agents.results import Search, SkillUse
from skill.agents.permissions import READING_COMMANDS

from .transcripts import Call, Transcript

SKILL_NAME = "modern-web"
PROGRAM = re.compile(rf"(skill[/\\]__main__\.py|(^|/){SKILL_NAME}|^skill)$")
VALUED_OPTIONS = ("--limit", "--data", "--category", "--target", "--framework", "--since")
OPERATORS = "();<>|&\n"
SKILL_TOOLS = ("Skill", "activate_skill")


def shell_words(command: str) -> list[str]:
    """Words and operators, looking inside `bash -lc '…'`. Whatever follows an unclosed quote is dropped."""
    # `2>` would otherwise leave a stray word.
    lexer = shlex.shlex(re.sub(r"\s\d>", " >", command.replace("\\\n", " ")), posix=True, punctuation_chars=OPERATORS)
    lexer.whitespace, lexer.whitespace_split, lexer.commenters = " \t\r", True, ""
    words: list[str] = []
    try:
        words.extend(lexer)
    except ValueError:
        return words
    wrapped = len(words) == 3 and words[0].endswith("sh") and words[1] in ("-c", "-lc")
    return shell_words(words[2]) if wrapped else words


def invocations(command: str) -> Iterator[tuple[str, list[str]]]:
    """Each of the skill's commands in a shell line, with its arguments other than options."""
    words = shell_words(command)
    for index, (program, name) in enumerate(pairwise(words)):
        if PROGRAM.search(program) and name in READING_COMMANDS:
            rest = list(takewhile(lambda word: not word or word.strip(OPERATORS), words[index + 2 :]))
            pairs = zip(["", *rest], rest, strict=False)
            yield name, [word for before, word in pairs if before not in VALUED_OPTIONS and not word.startswith("--")]


def opens_skill(call: Call) -> bool:
    return SKILL_NAME in call.text if call.tool in SKILL_TOOLS else f"{SKILL_NAME}/SKILL.md" in call.text


def skill_use(transcript: Transcript | None, logged: list[Search]) -> SkillUse:
    """The query log is exact, even for `search … | head`. If it wasn't written, the transcript stands in."""
    if transcript is None:
        return SkillUse(triggered=bool(logged), searches=logged)
    searches, retrieved, names = [], [], set()
    for call in transcript.calls:
        found = list(invocations(call.text)) if call.tool == "shell" else []
        for name, arguments in found:
            names.add(name)
            if name == "retrieve":
                retrieved += [key.partition("#")[0].lower() for key in " ".join(arguments).replace(",", " ").split()]
            elif name == "search":
                ids = re.findall(r'"id": ?"([^"]+)"', call.output)
                seen = len(found) == 1 and (ids or re.search(r"^\[\]", call.output, re.MULTILINE))
                searches.append(Search(query=" ".join(arguments), ids=ids if seen else None))
    return SkillUse(
        triggered=bool(logged or names) or any(map(opens_skill, transcript.calls)),
        searches=logged or searches,
        retrieved=list(dict.fromkeys(retrieved)),
        listed="list" in names,
    )
