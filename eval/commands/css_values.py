"""Ask the three engines about the CSS keywords that have no compatibility key, and record what they say."""

import argparse

from build.grammar import DISPUTED_VALUES
from eval.browser.engines import ENGINES, launch
from skill.atomic import write_atomically
from skill.compat.mapping.css.terms import GLOBAL_KEYWORDS
from skill.compat.mapping.grammar import ANY_NAME, COLOR
from skill.compat.mapping.uses import Keys
from skill.compat.store import Store

HEADER = """# Keywords that have no compatibility key, and on which the specifications and the engines disagree: one is
# specified and some engine rejects it, or it isn't and some engine takes it. Made by `python -m eval css-values`."""
LEGACY_WORDS = {"intrinsic", "min-intrinsic", "invert", "optimize-contrast", "overlay", "hand"}
# Some keywords are valid only in company: `safe center`, `span 2`, `bottom 1px`.
DISPUTED = """
const company = ['', '1', '1px', '1px 1px', '1px a', '"abcd"', '1deg', 'url(a)', '0 0 /', '/ 1px', 'baseline'];
const accepts = (name, word, words) => [...company, ...words].some(
  (other) => CSS.supports(name, `${word} ${other}`) || CSS.supports(name, `${other} ${word}`));
return arguments[0].filter(([name]) => CSS.supports(name, 'inherit')).flatMap(
  ([name, untracked, known]) => [
    ...untracked.filter((word) => !accepts(name, word, known)),
    ...(CSS.supports(name, 'any-name') ? [] : arguments[1].filter((w) => CSS.supports(name, w) && !known.includes(w))),
  ].map((word) => [name, word]));
"""


def configure(parser: argparse.ArgumentParser) -> None:
    """It takes no options."""


def run(args: argparse.Namespace) -> int:
    keys = Keys(Store())
    questions: list[tuple[str, list[str], list[str]]] = []
    for name, key in keys.children("css.properties").items():
        words = {word: owner for word, owner in keys.grammar.keywords(name).items() if word not in (ANY_NAME, COLOR)}
        untracked = [word for word, owner in words.items() if not owner and word not in keys.children(key)]
        colours = keys.grammar.keywords(COLOR) if COLOR in keys.grammar.keywords(name) else {}
        known = [*words, *keys.children(key), *colours, *GLOBAL_KEYWORDS]
        questions += [(name, untracked, known)] if keys.grammar.specifies(name) else []
    every_word = sorted({word for _, _, known in questions for word in known} | LEGACY_WORDS)
    disputed: dict[str, set[str]] = {}
    for engine in ENGINES:
        with launch(engine) as driver:
            for name, word in driver.execute_script(DISPUTED, questions, every_word):
                disputed.setdefault(name, set()).add(word)
    lines = [" ".join([name, *sorted(words)]) for name, words in sorted(disputed.items())]
    write_atomically(DISPUTED_VALUES, "\n".join([HEADER, *lines, ""]).encode())
    print(f"{sum(map(len, disputed.values()))} keywords are disputed. Now run `python -m build.grammar`.")
    return 0
