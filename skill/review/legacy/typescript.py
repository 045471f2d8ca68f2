"""Tell TypeScript's types, where `eval(code: string): void` only describes something, from code that runs."""

from __future__ import annotations

from ...syntax.blocks import Block, any_ancestor
from ...syntax.layers import Layer
from ...syntax.patterns import lazy

LOOK_BACK = 240
OPENS_A_TYPE = lazy(
    r"(?:\binterface\s{1,9}[\w$][^;{}()]{0,200}|\btype\s{1,9}[\w$]{1,80}(?:<[^;{}]{0,80}>)?\s{0,9}=[^;{}()\n]{0,120}"
    r"|\bdeclare\s{1,9}(?:global|module|namespace|class|abstract|const|var|let)\b[^;{}()\n]{0,120})\Z"
)
SIGNATURE = lazy(r"[\w$]{1,40}\((?:[^()\n]{0,200})\)\s{0,9}:\s{0,9}[\w${(\[]")
STARTS_A_MEMBER = lazy(r"(?:[{;,]|\b(?:abstract|public|private|protected|static|override))\s{0,80}\Z")


class Types:
    def __init__(self, layer: Layer) -> None:
        self.layer = layer
        self.declares = any(word in layer.raw for word in ("interface ", "type ", "declare "))
        self.known: dict[Block, bool] = {}

    def contain(self, offset: int) -> bool:
        code = self.layer.code
        if SIGNATURE.match(code, offset) and STARTS_A_MEMBER.search(code, max(0, offset - LOOK_BACK), offset):
            return True
        return self.declares and any_ancestor(self.layer.blocks.around(offset), self.is_type, self.known)

    def is_type(self, block: Block) -> bool:
        return bool(OPENS_A_TYPE.search(self.layer.code, max(0, block.start - LOOK_BACK), block.start))
