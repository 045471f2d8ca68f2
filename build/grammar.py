"""Bake data/grammar.bin from the pinned @webref packages: `python -m build.grammar`, after `build.compat`."""

from pathlib import Path

from skill.atomic import write_atomically
from skill.compat.mapping.grammar import FORMAT, GRAMMAR_FILE
from skill.compat.store import Store
from skill.folders import DATA
from skill.tables import pack

from .sources.css_grammar import CssGrammar
from .sources.interfaces import Interfaces, read_idl
from .sources.npm import installed_version, read_json

DISPUTED_VALUES = Path(DATA, "vocabulary/disputed-css-values.txt")


def bake() -> bytes:
    store = Store()
    known = {key.split(".")[1] for key in store.all_keys() if key.startswith("api.")}
    lines = (
        line.partition(" ") for line in DISPUTED_VALUES.read_text("utf-8").splitlines() if not line.startswith("#")
    )
    parts = {
        "about": {"format": FORMAT, **{name: installed_version(f"@webref/{name}") for name in ("css", "idl")}},
        "css": CssGrammar(read_json("@webref/css/css.json"), store).rows(),
        "disputed": {name: words for name, _, words in lines},
        "interfaces": Interfaces(read_idl()).rows(known),
    }
    return pack({part: {name: text.encode() for name, text in rows.items()} for part, rows in parts.items()})


if __name__ == "__main__":
    content = bake()
    write_atomically(Path(DATA, GRAMMAR_FILE), content)
    print(f"Wrote {GRAMMAR_FILE}: {len(content):,} bytes.")
