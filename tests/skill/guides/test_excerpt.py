"""Long pages: an outline in place of the whole, and pages in place of a long section."""

import pytest
from fake_teacher import FakeTeacher
from hypothesis import given
from hypothesis import strategies as st
from sample_docs import write_docs

import skill
from build.bake import Options, bake
from skill.guides.excerpt import MAX_BYTES, PAGE_BYTES, paginate

PARAGRAPH = "The kiln cools overnight — don't open it.\n\n"
LONG_PAGE = (
    f"# Kiln\n\nHow to fire.\n\n## Loading\n\n{PARAGRAPH}### Shelves\n\n{PARAGRAPH}## Cooling\n\n{PARAGRAPH * 300}"
)


@pytest.mark.usefixtures("small_bakes")
def test_a_long_page_is_reachable_in_parts(docs, baked):
    bake(write_docs(docs, {"kiln.md": LONG_PAGE}), baked, FakeTeacher(), Options())
    assert skill.retrieve("kiln", data=baked).endswith("- loading\n  - shelves\n- cooling\n")
    assert skill.retrieve("kiln#loading", data=baked).count(PARAGRAPH.strip()) == 2
    first, second = (skill.retrieve(address, data=baked) for address in ("kiln#cooling", "kiln#cooling~2"))
    assert first.endswith("Next: `kiln#cooling~2`\n")
    assert len(first.encode()) <= MAX_BYTES
    assert (first + second).count(PARAGRAPH.strip()) == 300


@given(st.text(max_size=40), st.integers(0, 1500))
def test_pages_lose_nothing_and_fit(piece, times):
    pages = paginate(piece * times)
    assert "".join(pages) == piece * times
    assert all(0 < len(page.encode()) <= PAGE_BYTES for page in pages)
