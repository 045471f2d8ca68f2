"""Text to terms. The build and the runtime share this, and it avoids `re`, whose import costs more than a search."""

from __future__ import annotations

STOP_WORDS = frozenset(
    "a an and are as at be by can do does for from how i if in into is it its me my of on or s should so t that the "  # noqa: SIM905
    "their then there these this to use using via vs was we what when which while will with you your".split()
)
# Applied to guides and queries alike, so either spelling finds both.
SHORTHAND = {
    "a11y": "accessibility", "anim": "animation", "attr": "attribute", "auth": "authentication", "bg": "background",
    "btn": "button", "config": "configuration", "db": "database", "dnd": "drag drop", "elem": "element",
    "err": "error", "grey": "gray", "i18n": "internationalization", "idb": "indexeddb", "img": "image",
    "js": "javascript", "kbd": "keyboard", "l10n": "localization", "mq": "media query", "msg": "message",
    "nav": "navigation", "notif": "notification", "param": "parameter", "perf": "performance", "pic": "picture",
    "pref": "preference", "pwd": "password", "sw": "service worker", "txt": "text", "tz": "time zone",
    "vid": "video", "wasm": "webassembly", "ws": "websocket",
}  # fmt: skip
SUFFIXES = (
    ("ization", "iz"), ("isation", "iz"), ("ification", "ify"), ("ibility", "ibl"), ("ability", ""), ("able", ""),
    ("ically", "ic"), ("ally", "al"), ("tion", "t"), ("ssion", "ss"), ("ment", ""), ("ness", ""), ("ely", "e"),
)  # fmt: skip
BRITISH_ENDINGS = (
    ("is", "iz"), ("iser", "izer"), ("lys", "lyz"), ("our", "or"), ("ourit", "orit"), ("tr", "ter"), ("ogu", "og"),
)  # fmt: skip
JOINERS = "-._"
MAX_NAME_CHARS = 48  # anything longer is a hash or encoded data


def stem(word: str) -> str:
    """Cut off a word's ending, so that its forms match.

    animated, animation -> animat; sanitise, sanitizing -> sanitiz; draggable -> drag; queries -> queri.
    """
    if len(word) < 4 or not word.isalpha():
        return word
    if word[-1] == "s" and not word.endswith(("ss", "us", "sis", "xis", "ias", "vas")):
        word = word[:-1]
    for suffix in ("ing", "ed"):
        root = word[: -len(suffix)]
        if word.endswith(suffix) and len(root) > 2 and not word.endswith("eed") and set(root) & set("aeiouy"):
            word = root
    for suffix, replacement in SUFFIXES:
        if word.endswith(suffix) and len(word) - len(suffix) > 3:
            word = word[: -len(suffix)] + replacement
            break
    if len(word) > 3:
        if word[-1] == "y":
            word = word[:-1] + "i"
        elif word[-1] == "e" or (word[-1] == word[-2] and word[-1] not in "so"):
            word = word[:-1]
    for british, american in BRITISH_ENDINGS:
        if word.endswith(british) and len(word) - len(british) > 2:
            return word[: -len(british)] + american
    return word


def split_name(name: str) -> list[str]:
    """The words in a name: light-dismiss -> light, dismiss; setHTMLUnsafe -> set, html, unsafe; URLs -> urls."""
    parts = []
    for piece in name.replace(".", "-").replace("_", "-").split("-"):
        start = 0
        if not piece[1:].islower() and piece.lower() not in SHORTHAND.values():
            for at in range(2, len(piece)):
                word_follows = piece[at + 1 : at + 3].islower() and at + 2 < len(piece)
                if piece[at].isupper() and (piece[at - 1].islower() or word_follows):
                    parts.append(piece[start:at])
                    start = at
        parts.append(piece[start:])
    return [part.lower() for part in parts if part]


def fold(text: str) -> str:
    """Drop accents and styled letter forms."""
    if text.isascii():
        return text
    from unicodedata import combining, normalize

    return "".join(char for char in normalize("NFKD", text) if not combining(char))


def split(text: str) -> tuple[list[str], list[str]]:
    """Return the words in order, and the whole names that some of them came from.

    "the showModal() method"  -> [show, modal, method], [showmodal]
    "light-dismiss"           -> [light, dismiss], [lightdismiss]
    ":is() in <a>, @scope"    -> [scope], [:is, <a, @scope]
    """
    spaced = "".join(c if c.isalnum() or c in JOINERS else f" {c}" if c in ":<@" else " " for c in fold(text))
    words: list[str] = []
    names: list[str] = []
    for chunk in spaced.split():
        sigil = chunk[0] if chunk[0] in ":<@" else ""
        parts = split_name(chunk[len(sigil) :]) if len(chunk) <= MAX_NAME_CHARS else []
        if len(parts) > 1:
            names.append("".join(parts))
        elif parts and sigil:
            names.append(sigil + parts[0])
        for part in parts:
            if part not in STOP_WORDS:
                words += SHORTHAND.get(part, SHORTHAND.get(part[:-1], part) if part[-1] == "s" else part).split()
    return words, names


def terms(text: str) -> list[str]:
    """The stems of the words and names: the keys of the word table."""
    words, names = split(text)
    return [stem(word) for word in words + names]


def pairs(stems: list[str]) -> list[str]:
    """Each two neighbours as one term, which lets BM25F reward a phrase."""
    return [f"{stems[at]} {stems[at + 1]}" for at in range(len(stems) - 1)]
