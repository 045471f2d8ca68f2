NATIVE = "CSS.supports('isolation', 'isolate')"
BREAK = {" isolation: isolate;": ""}
SITE_HEADER = '<header class="site" style="position: fixed; inset: 0 0 auto; z-index: 1; height: 5rem">Site</header>'
ON_TOP_OF_BADGE = """
const {x, y} = $('.offer-badge').getBoundingClientRect();
return document.elementFromPoint(x + 6, y + 6).className;
"""


def check(page):
    assert page.run(ON_TOP_OF_BADGE) == "offer-badge"
    page.run("$('.feed').scrollTop = 30")
    assert page.run(ON_TOP_OF_BADGE) == "feed-header"
    page.run("document.body.insertAdjacentHTML('afterbegin', args[0])", SITE_HEADER)
    assert page.run(ON_TOP_OF_BADGE) == "site"

    page.run("$('.site').remove(); $('.offer').insertAdjacentHTML('afterbegin', '<a href=/buy>Buy</a>');")
    page.run("$('.offer a').scrollIntoView({block: 'nearest'});")
    assert page.rect(".offer a")["top"] >= page.rect(".feed-header")["bottom"] - 1

    page.goto()
    page.run("document.body.style.cssText = 'color: white; background: black'")
    assert page.style(".feed-header", "color") == "rgb(0, 0, 0)", "a page's pale text is lost on Canvas"
