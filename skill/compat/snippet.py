"""Work out which language a piece of code is in, and complete it so that it parses."""

from __future__ import annotations

from ..syntax.patterns import lazy
from ..syntax.source import Source
from .mapping.mapper import Mapper
from .mapping.uses import Use

SCAFFOLDING = ("--value", "css")  # what `completed` adds
DECLARATION = lazy(r"""["']?([\w-]+)["']?\s*:(?!:)(\s*)""")
ATTRIBUTE = lazy(r"""([a-zA-Z-]+)=(?:"[^"]*"|'[^']*'|[\w-]+)(?:\s+[\w-]+(?:="[^"]*")?)*\Z""")
FUNCTION_OR_NUMBER = lazy(r"([\w-]+)\(|-?[\d.]+(?!n\Z)[a-zA-Z]+\Z|#[\da-fA-F]{3,8}\Z")
SCRIPT_SIGNS = lazy(r"=(?![^\[\]]*\])|\?|\b(?:function|const|let|class|try|catch|import|export|await|new|static|if)\s")
MEDIA_FEATURE = lazy(r"\(\s*[\w.-]+\s*(?::|[<>]=?|\)\Z)")


class Snippet:
    def __init__(self, mapper: Mapper) -> None:
        self.mapper = mapper
        self.keys = mapper.keys

    def uses(self, typed: str) -> list[Use]:
        if attribute := "=" in typed and typed[0].isalpha() and ATTRIBUTE.match(typed):
            return self.attribute_uses(attribute[1].lower(), typed) or self.read(typed, "jsx")
        return self.read(*self.completed(typed))

    def read(self, text: str, dialect: str) -> list[Use]:
        uses = self.mapper.uses(Source(text, dialect), is_snippet=True)
        return [use for use in uses if use.text not in SCAFFOLDING]

    def completed(self, typed: str) -> tuple[str, str]:
        """The code as a whole file, and that file's dialect."""
        if typed.startswith("<"):
            return typed if ">" in typed else f"{typed}>", "astro" if "={" in typed else "html"
        if typed.startswith("@"):
            return typed if "{" in typed else f"{typed} {{}}", "css"
        if typed.startswith("(") and MEDIA_FEATURE.match(typed) and "=>" not in typed:
            return f"@media {typed} {{}}", "css"
        if ":" in typed and (match := DECLARATION.match(typed)) and (whole := self.declaration(typed, *match.groups())):
            return whole
        if self.is_value(typed):
            return f"a {{ --value: {typed} }}", "css"
        if self.is_rule(typed):
            return typed if "{" in typed else f"{typed} {{}}", "css"
        return f"this{typed}" if typed.startswith((".", "?.")) and typed[:3] != "..." else typed, "jsx"

    def declaration(self, typed: str, name: str, space: str) -> tuple[str, str] | None:
        """None if it is rather a selector, such as `a:hover`."""
        is_object = typed[0] in "\"'" or (name[0].islower() and not name.islower() and "-" not in name)
        if is_object:
            return f"css({{ {typed} }})", "jsx"
        name = name.lower()
        if not self.keys.entry(f"css.properties.{name}") and not name.startswith("-"):
            owners = self.keys.named(name.removeprefix("min-").removeprefix("max-"), "css.at-rules.")
            if at_rule := next((key.split(".")[2] for key in owners if key.count(".") == 3), ""):
                return f"@media ({typed}) {{}}" if at_rule == "media" else f"@{at_rule} {{ {typed} }}", "css"
            if not space and ("-" not in name or "{" in typed):
                return None
        elif "{" in typed and not space:
            return None
        return f"a {{ {typed} }}", "css"

    def is_value(self, typed: str) -> bool:
        match = FUNCTION_OR_NUMBER.match(typed)
        name = (match[1] or "").lower() if match else ""
        if not name:
            return bool(match)
        if name in ("if", "filter"):  # script has these too
            return ":" in typed and "{" not in typed and "?" not in typed
        return "-" in name or (self.keys.grammar.specifies(f"{name}()") and not typed.startswith("URL"))

    def is_rule(self, typed: str) -> bool:
        prelude, brace, block = typed.partition("{")
        if not (brace or ":" in prelude or prelude.startswith(("&", "["))) or prelude.startswith(("&&", "[...")):
            return False
        if SCRIPT_SIGNS.search(prelude) or not is_selector(prelude):
            return False
        return (
            ":" in block or "{" in block or block.strip() in ("", "}")
            if brace
            else not prelude.startswith("[") or "=" in prelude
        )

    def attribute_uses(self, name: str, typed: str) -> list[Use]:
        """An attribute with no element: on each element that has it, where it isn't global."""
        owners = self.keys.named(name, "html.elements.")
        elements = ["input"] if name == "type" else [key.split(".")[2] for key in owners if key.count(".") == 3]
        if self.keys.entry(f"html.global_attributes.{name}"):
            elements = ["div"]
        last = [self.read(f"<{element} {typed}>", "html")[1:] for element in elements]
        if len(last) == 1 or not all(uses and uses[-1].entries for uses in last):
            return last[0] if last else []
        return [Use([uses[-1].entries[0] for uses in last], typed, 0)] if last else []


def is_selector(text: str) -> bool:
    """Whether every bracket and colon in it belongs to a pseudo-class or an attribute."""
    head = text.partition("(")[0]
    opens_pseudo = "(" not in text or ":" in head.rpartition(" ")[2]
    return opens_pseudo and ": " not in head and ";" not in text
