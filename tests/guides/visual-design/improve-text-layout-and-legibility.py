from eval.browser.styles import restyle

NATIVE = "CSS.supports('text-wrap', 'balance')"
BREAK = {"text-wrap-style: balance;": ""}
LINES = """
const range = new Range();
range.selectNodeContents($(args[0]));
return [...range.getClientRects()].map(line => line.width).filter(width => width > 1);
"""


def strand_last_word(page, selector):
    """Narrow the article until the text only just needs a second line; give its lines, plain and as styled."""
    restyle(page, "article", "max-inline-size", "none")
    restyle(page, "article", "width", "3000px")
    (whole,) = page.run(LINES, selector)
    restyle(page, "article", "width", f"{whole - 5}px")
    styled = page.run(LINES, selector)
    restyle(page, selector, "text-wrap", "wrap")
    return page.run(LINES, selector), styled


def check(page):
    plain, balanced = strand_last_word(page, "h1")
    assert len(plain) == len(balanced) == 2
    assert min(plain) / max(plain) < 0.3 and min(balanced) / max(balanced) > 0.75
    assert page.rect("h1")["width"] > 1.5 * max(balanced)

    plain, pretty = strand_last_word(page, "p")
    assert (pretty[-1] > plain[-1]) == page.js("CSS.supports('text-wrap', 'pretty')")

    page.run("$('article').insertAdjacentHTML('beforeend', '<ul style=\"white-space: nowrap\"><li>One line</li></ul>')")
    assert page.style("li", "white-space") == "nowrap"
    page.run("$('article').insertAdjacentHTML('beforeend', '<textarea aria-label=Comment></textarea>')")
    assert "pretty" not in page.style("textarea", "text-wrap")

    page.run("document.body.insertAdjacentHTML('beforeend', '<div style=\"white-space: nowrap\"><h2>Label</h2></div>')")
    assert page.style("h2", "white-space") == "nowrap", "a heading outside the article is made to wrap"

    page.run("$('.story').insertAdjacentHTML('beforeend', '<div contenteditable><h2 id=draft>A draft</h2></div>')")
    assert "balance" not in page.style("#draft", "text-wrap")

    page.run(
        "$('.story').insertAdjacentHTML('beforeend', '<div style=\"white-space: nowrap\"><h2 id=cut>A</h2></div>')"
    )
    assert page.style("#cut", "white-space") == "nowrap", "a heading in a truncated box is made to wrap"
