from eval.browser.styles import emulate

NATIVE = "CSS.supports('interpolate-size', 'allow-keywords')"
BREAK = {"  interpolate-size: allow-keywords;\n": ""}
HOLD = """
document.addEventListener('click', () => {
  window.held = $('.panel').getAnimations();
  for (const animation of held) { animation.pause(); animation.currentTime = 100; }
});
"""


def toggle(page):
    """The panel's height part of the way through, and at the end."""
    page.click("#toggle")
    partway = page.rect(".panel")["height"]
    page.run("for (const animation of held) animation.finish();")
    return partway, page.rect(".panel")["height"]


def check(page):
    page.run(HOLD)
    assert page.rect(".panel")["height"] == 0
    partway, full = toggle(page)
    assert 0 < partway < full
    assert page.rect(".panel p:last-child")["bottom"] < page.rect(".panel")["bottom"]
    page.press("tab")
    assert page.focused("[href='/rates']")

    partway, closed = toggle(page)
    assert closed == 0 < partway < full
    page.press("tab")
    assert page.focused("[href='/returns']")

    if page.engine == "chromium":
        emulate(page, "prefers-reduced-motion", "reduce")
        assert toggle(page) == (full, full)
