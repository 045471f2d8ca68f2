from eval.browser.pixels import count, painted
from eval.browser.styles import emulate, restyle

NATIVE = "CSS.supports('text-decoration-inset', '0 100%')"
BREAK = {".reveal { text-decoration-inset: 0 100%; }": ""}
CHROMIUM_FLAGS = ["--enable-experimental-web-platform-features"]
BEHIND_FLAG = ["chromium"]
LINE, BEADS = (225, 29, 72), (15, 118, 110)
HOLD = """
$('nav a').addEventListener('focus', () => {
  window.held = $('nav a').getAnimations();
  for (const animation of held) { animation.pause(); animation.currentTime = 75; }
});
"""


def line(page, selector):
    return count(painted(page, selector, margin=4), LINE, tolerance=20)


def check(page):
    restyle(page, "body", "color", "rgb(0, 0, 80)")
    assert page.style("p a", "color") == "rgb(0, 0, 80)"
    restyle(page, "body", "font", "1.5rem / 1.8 serif")  # Large enough to count the line's pixels.
    page.hover(".beads")
    page.wait(lambda: line(page, "nav a") == 0)
    page.run(HOLD)
    page.press("tab")
    assert page.js("held.length") > 0
    partway = line(page, "nav a")
    page.run("for (const animation of held) animation.finish();")
    drawn = line(page, "nav a")
    assert drawn > 2 * page.rect("nav a")["width"] * 0.9
    assert 0.2 * drawn < partway < 0.8 * drawn if page.native else partway == 0

    skipping = line(page, "p a")
    restyle(page, "p a", "text-decoration-skip-ink", "none")
    assert line(page, "p a") > skipping > 100
    assert count(painted(page, ".beads"), BEADS) > 100

    page.run("$('nav').insertAdjacentHTML('beforeend', '<a id=other href=/other>Other</a>')")
    assert page.style("#other", "text-underline-offset") == "auto", "another link is restyled"

    if page.engine == "chromium":
        emulate(page, "forced-colors", "active")
        assert page.style(".beads", "text-decoration-line") == "underline"
