"""How the time of `check` grows when a file is ten times as long, for real code and for hostile text."""

import gc
import time
from collections.abc import Iterator
from pathlib import Path

from skill.review.engine import check_text

from . import linters

CHARS = 10_000
MOST_GROWTH = 20  # quadratic work would take a hundred times as long
# Each is repeated with nothing between. Most never close, so they nest as deep as the file is long.
HOSTILE = {
    "a.scss": [
        "{",
        "a{",
        "(",
        "/*",
        "a,",
        "@supports (a:b){",
        "a{anchor-name:--a;inset-area:top}",
        "dialog{display:flex}",
        "a{--a:#fff;color:hsl(var(--a))}",
    ],
    "a.tsx": [
        *("{", "(", "`${", "<a>", "a.", "a=", "if(a){", "if('a' in b)", "css`a:b;`", "a.toSorted();", "try{"),
        *("<p dangerouslySetInnerHTML={{__html:a}}/>;a=location.hash;", "eval(a);", "<p style={{zoom:1}}>"),
        *(
            "URL.parse<",
            "new URLSearchParams().size;",
            "Notification.permission;",
            "const a=$state({});structuredClone(a);",
        ),
    ],
    "a.html": ["<a ", "<a>", "<a b='", "<!--", "<dialog>", "<button popovertarget=a>", "<p popover id=a>", "<style>"],
    "a.svelte": ["{", "{#if a}", "<a b={", "{@html a}", "{#if navigator.share}", "<div class='fixed inset-0'>"],
    "a.vue": ["{{", '<a :b="c">', "<script>a</script>"],
}
BAIT = " </a> eval(a); a{outline:0} modal popover"  # a file is parsed only if some rule might match


def cpu_seconds(text: str, name: str) -> float:
    gc.collect()
    start = time.process_time()
    check_text(text, name, target="widely")
    return time.process_time() - start


def growth_of(text: str, name: str, ending: str = "") -> tuple[float, float]:
    """How many times longer ten copies take, and their seconds per megabyte."""
    small = min(cpu_seconds(text + ending, name) for _ in range(3))
    large = min(cpu_seconds(text * 10 + ending, name) for _ in range(2))
    return large / small, large * 1e5 / len(text)


def real_inputs(corpus: Path) -> Iterator[tuple[str, float, float]]:
    """The largest file of each project."""
    for project in sorted(corpus.iterdir()):
        path = max((project / name for name in linters.source_files(project)), key=lambda path: path.stat().st_size)
        yield path.name, *growth_of(path.read_text(encoding="utf-8"), path.name)


def hostile_inputs() -> Iterator[tuple[str, float, float]]:
    for name, units in HOSTILE.items():
        for unit in units:
            yield f"{unit!r} in {name}", *growth_of(unit * (CHARS // len(unit)), name, BAIT)
