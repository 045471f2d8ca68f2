from eval.browser.pixels import painted
from eval.browser.styles import emulate, restyle

NATIVE = "CSS.supports('mask-image', 'none')"
BREAK = {"mask-image: linear-gradient(black 3lh, transparent 6lh);": ""}


def strengths(page):
    """For each line, the spread between its darkest and lightest pixel."""
    image = painted(page, ".excerpt").convert("L")
    lines = (image.crop((0, top, image.width, top + 24)).getextrema() for top in range(0, image.height, 24))
    return [lightest - darkest for darkest, lightest in lines]


def check(page):
    blurred = strengths(page)
    assert len(blurred) == 6
    assert min(blurred[:3]) > 180 and blurred[3] > blurred[4] > blurred[5] and blurred[5] < 80

    restyle(page, ".story", "background", "#111")
    restyle(page, ".story", "color", "#fef3c7")
    on_dark = strengths(page)
    assert on_dark[0] > 180 and on_dark[5] < 80
    assert page.style(".story a", "color") == page.style(".story", "color")
    page.run("$('.story').style.cssText = '';")

    page.run("$('style').append('.teaser::after { backdrop-filter: none; }');")
    faded = strengths(page)
    assert faded[3] > faded[4] > faded[5] and faded[5] < 80
    if page.engine != "firefox":  # its screenshots show no blur
        assert blurred[4] < 0.7 * faded[4]

    if page.engine == "chromium":
        emulate(page, "prefers-contrast", "more")
        assert min(strengths(page)) > 180

    page.run(
        "$('.excerpt').insertAdjacentHTML('afterbegin', '<span style=\"float: left; padding: 300px 50px\"></span>')"
    )
    assert page.rect(".story a")["left"] == page.rect(".excerpt")["left"], "a clipped float pushes the link"

    page.run("$('.excerpt').textContent = 'w'.repeat(60)")
    assert page.js("$('.excerpt').scrollWidth === $('.excerpt').clientWidth"), "a long word is cut off"

    page.goto()
    page.run("$('style').append('p { font-size: 1.25rem; line-height: 1.9; }')")
    assert page.style(".excerpt", "line-height") == page.style(".teaser", "line-height"), "the blur starts too early"
    page.run("$('h2').insertAdjacentHTML('afterend', '<span id=photo style=\"float: left; padding: 60px\"></span>')")
    assert page.rect(".teaser")["left"] >= page.rect("#photo")["right"], "the blur covers a floated picture"
