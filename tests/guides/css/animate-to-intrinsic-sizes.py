from eval.browser.styles import emulate

NATIVE = "CSS.supports('interpolate-size', 'allow-keywords')"
BREAK = {"  interpolate-size: allow-keywords;\n": ""}
HOLD = """
document.addEventListener('click', () => {
  window.held = $('.panel').getAnimations();
  for (const animation of held) { animation.pause(); animation.currentTime = 100; }
});
"""
ADDITIONS = """
$('.panel > div').style.padding = '1rem';
$('.panel > div').insertAdjacentHTML('beforeend', `<pre style="overflow: hidden">${'x'.repeat(400)}</pre>
  <button aria-expanded="true">More</button><div class="panel"><div id="nested">Islands take longer.</div></div>`);
"""


def toggle(page):
    """The panel's height part of the way through, and at the end."""
    page.click("#toggle")
    partway = page.rect(".panel")["height"]
    page.run("for (const animation of held) animation.finish();")
    return partway, page.rect(".panel")["height"]


def check(page):
    assert page.js("$('#toggle').type") == "button", "or it submits a form around the panel"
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

    page.run(ADDITIONS)
    assert page.rect(".panel")["height"] == 0
    assert page.rect("pre")["width"] < page.rect(".panel")["width"]
    assert not page.visible("#nested")

    if page.engine == "chromium":
        emulate(page, "prefers-reduced-motion", "reduce")
        partway, full = toggle(page)
        assert partway == full > 0

    page.goto()
    if page.engine == "chromium":
        emulate(page, "prefers-reduced-motion", "no-preference")
    page.run(HOLD)
    page.run("document.body.style.cssText = 'display: flex; flex-direction: column; height: 100px'")
    partway, full = toggle(page)
    assert 0 < partway < full
    assert page.rect(".panel p:last-child")["bottom"] < page.rect(".panel")["bottom"]

    page.goto()
    page.run("$('#toggle').addEventListener('click', () => $('.panel a').focus())")
    page.click("#toggle")
    assert page.focused("[href='/rates']"), "the panel takes focus as it opens"

    page.run("document.body.style.display = 'grid'")
    page.run("$('.panel p').outerHTML = `<div tabindex=0 style=overflow-x:auto><pre>${'x'.repeat(400)}</pre></div>`")
    assert page.rect(".panel")["width"] <= page.js("innerWidth"), "a wrapped code block widened the grid"

    page.goto()
    page.run("$('.panel p').innerHTML = '<div style=height:3000px></div><span style=position:absolute>New</span>'")
    assert page.js("document.documentElement.scrollHeight") < 2000, "positioned text in the closed panel adds scrolling"
