"""Put an example on a page twice, as a component that is rendered twice would be.

The second copy gets ids of its own, and the one style sheet serves both. A script that looks up single elements runs
once for each copy, and finds that copy's. A script that serves the whole page runs once.
"""

import re
from dataclasses import dataclass

from build.corpus.markdown import CodeBlock

PREFIX = "copy2-"  # not a suffix, so that an id made from another, as `${id}-error` is, still matches
ID_ATTRIBUTE = re.compile(
    r"(\s(?:id|for|form|list|headers|popovertarget|commandfor|interestfor|aria-(?:labelledby|describedby|controls|owns|"
    r'errormessage|details|activedescendant))=")([^"]*)'
)
SINGLE_LOOKUP = re.compile(r"""document\.(querySelector\((?!`)|getElementById\(['"])""")
DECLARATION = re.compile(r"^(?:export )?(?:async )?(?:function\*? (\w+)|class (\w+)|(?:const|let) ([^=;]+))", re.M)
SCOPED_LOOKUPS = """const __copy = document.querySelector('[data-copy="%d"]');
const __one = selector => __copy.querySelector(selector) ?? document.querySelector(selector);
const __all = selector => (__copy.querySelector(selector) ? __copy : document).querySelectorAll(selector);
"""


def declared_names(script: str) -> set[str]:
    return {name for groups in DECLARATION.findall(script) for name in re.findall(r"\w+", " ".join(groups))}


def share_a_name(script: str, other: str) -> bool:
    words, other_words = (set(re.findall(r"(?<![\w.'-])\w+", text)) for text in (script, other))
    return bool(declared_names(script) & other_words or declared_names(other) & words)


@dataclass
class Copies:
    markup: str
    styles: str
    scripts: list[str]

    @classmethod
    def of(cls, blocks: list[CodeBlock]) -> "Copies":
        html, css, js = (
            [block.text for block in blocks if (block.language, block.name) == (language, "")]
            for language in ("html", "css", "js")
        )
        return cls("\n".join(html), "\n".join(css), js)

    @property
    def ids(self) -> list[str]:
        return re.findall(r'\sid="([\w-]+)"', self.markup)

    def rename_hashes(self, text: str, template: str = rf"#{PREFIX}\1") -> str:
        return re.sub(rf"#({'|'.join(self.ids)})(?![\w-])", template, text) if self.ids else text

    def second_markup(self) -> str:
        def rename(match: re.Match[str]) -> str:
            return match[1] + " ".join(PREFIX + id_ if id_ in self.ids else id_ for id_ in match[2].split())

        markup = self.rename_hashes(ID_ATTRIBUTE.sub(rename, self.markup))
        markup = re.sub(r'(<details[^>]* name=")', rf"\1{PREFIX}", markup)
        if "<form" in markup:
            return markup
        # A form of their own keeps the radio buttons out of the first copy's group, with their names unchanged.
        return markup.replace('type="radio"', 'type="radio" form="radios"')

    def shared_styles(self) -> str:
        def widen(selector: re.Match[str]) -> str:
            return self.rename_hashes(selector[0], rf":is(#\1, #{PREFIX}\1)")

        return re.sub(r"[^{};]*\{", widen, self.styles)

    def own_scripts(self) -> list[str]:
        """The blocks that each copy needs: those that look up one element, and those that share a name with them."""
        own = [script for script in self.scripts if SINGLE_LOOKUP.search(script)]
        return [script for script in self.scripts if script in own or any(share_a_name(script, o) for o in own)]

    def script(self, copy: int) -> str:
        own = self.own_scripts()
        parts = [SCOPED_LOOKUPS % copy]
        for script in self.scripts:
            if script in own:
                scoped = script.replace("document.querySelector(", "__one(")
                parts.append(scoped.replace("document.querySelectorAll(", "__all("))
            elif copy == 1:
                parts.append(script)
        text = "\n".join(parts)
        if copy == 1:
            return text
        for id_ in self.ids:
            text = re.sub(
                rf"""(getElementById\('|(?:for|target|controls)="?){id_}(?=['"\]])""", rf"\1{PREFIX}{id_}", text
            )
        # An element's name can be defined only once, and the first copy has done it.
        return self.rename_hashes(text).replace("customElements.define(", "void (")
