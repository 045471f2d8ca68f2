from eval.browser.styles import restyle

NATIVE = "CSS.supports('text-fit', 'grow')"
BREAK = {"text-fit: grow per-line-all;": ""}
WIDTHS = """$$('.poster > span').map(line => {
  const range = new Range();
  range.selectNodeContents(line);
  return range.getBoundingClientRect().width;
})"""


def assert_fitted(page, width):
    page.wait(lambda: all(abs(line - width) < 0.02 * width for line in page.js(WIDTHS)), f"lines are {width} wide")
    short, long, _ = page.js("$$('.poster > span').map(line => line.offsetHeight)")
    assert short > 1.8 * long


def check(page):
    assert_fitted(page, 448)
    restyle(page, "body", "display", "flex")
    page.run("""const added = $('.poster').cloneNode(true);
        for (const line of added.children) line.removeAttribute('style');
        $('.poster').replaceWith(added)""")
    assert_fitted(page, 448)
    restyle(page, "body", "width", "300px")
    assert_fitted(page, 300)

    page.run("""const hidden = Object.assign($('.poster').cloneNode(true), {hidden: true});
        for (const line of hidden.children) line.removeAttribute('style');
        $('.poster').replaceWith(hidden)""")
    page.frames()
    page.js("$('.poster').hidden = false")
    assert_fitted(page, 300)
    page.js("$('.poster > span').textContent = 'Fall'")
    assert_fitted(page, 300)

    page.run("$('style').append('* { transition-duration: 0.01ms !important; }')")
    page.js("$('.poster > span').textContent = 'Spring'")
    assert_fitted(page, 300)

    page.js("$('.poster > span').hidden = true")
    assert not page.visible(".poster > span")
    page.frames(4)
    page.js("$('.poster > span').hidden = false")
    assert_fitted(page, 300)

    if not page.native:
        assert page.style(".poster > span", "font-optical-sizing") == "none", "or widths don't scale with the size"
