NATIVE = "CSS.supports('content-visibility', 'auto')"
BREAK = {"content-visibility: auto;": ""}
MOVES = """
const before = $('canvas').toDataURL();
for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame);
return $('canvas').toDataURL() !== before;
"""


def check(page):
    page.wait(lambda: page.run(MOVES))
    page.run("scrollTo(0, document.body.scrollHeight);")
    page.wait(lambda: not page.run(MOVES))
    page.run("scrollTo(0, 0);")
    page.wait(lambda: page.run(MOVES))
    page.click("#pause")
    assert not page.run(MOVES)
