import json

NATIVE = "'DOMParser' in window"
BREAK = {'<link rel="canonical"': '<div></div><link rel="canonical"'}


def check(page):
    assert page.driver.title == "Crème brûlée | Small Kitchen"
    assert page.js("document.compatMode") == "CSS1Compat"
    # Read it as a preview bot does: the response alone, with no script run.
    page.run("window.raw = new DOMParser().parseFromString(await (await fetch('/')).text(), 'text/html');")
    assert page.js("raw.body.querySelectorAll('meta, link, script').length") == 0

    def read(selector, attribute):
        return page.js("raw.head.querySelector(args[0]).getAttribute(args[1])", selector, attribute)

    canonical = read("[rel=canonical]", "href")
    assert canonical.startswith("https://")
    assert canonical == read("[property='og:url']", "content") == read("[hreflang=en]", "href")
    article = json.loads(page.text("[type='application/ld+json']"))
    assert article["headline"] == page.text("h1") == read("[property='og:title']", "content")
    assert article["image"] == read("[property='og:image']", "content")
    assert article["datePublished"].startswith(page.js("$('time').dateTime"))
    assert article["image"].endswith(page.js("$('img').getAttribute('src')"))
