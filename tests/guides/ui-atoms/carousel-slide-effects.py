NATIVE = "CSS.supports('animation-timeline', 'view()')"
BREAK = {"view(inline)": "view()"}
SCALES = "$$('figure').map(figure => figure.getBoundingClientRect().width / figure.offsetWidth)"
CAPTIONS = "$$('figcaption').filter(c => getComputedStyle(c).opacity > 0).map(c => c.textContent).join()"


def shows(page, index, caption):
    def scaled():
        scales = page.js(SCALES)
        centred = scales.pop(index)
        return centred > 0.99 and all((scale < 0.85) == page.native for scale in scales)

    page.wait(scaled)
    queries = page.js("CSS.supports('container-type', 'scroll-state')")
    page.until(f"{CAPTIONS} === args[0]", caption if queries else "Oslo,Riga,Bern")


def check(page):
    shows(page, 0, "Oslo")
    page.press("tab", "arrow_right")
    page.until("Math.abs($('.reel').scrollLeft - 256) < 2")
    shows(page, 1, "Riga")
    page.run("$('.reel').scrollLeft = 9999")
    shows(page, 2, "Bern")
    page.run("Object.assign($('img'), {width: 1200, height: 800})")
    assert page.js("$('img').offsetHeight === $('li:last-child img').offsetHeight")
    page.run("document.dir = 'rtl'; document.documentElement.lang = 'he'; $('.reel').scrollLeft = 0")
    page.wait(lambda: page.js(SCALES)[0] > 0.99, "the centred slide is full size")
    page.run("document.dir = 'ltr'")
    # An app shell's column must not squash it.
    page.run("document.body.style.cssText = 'display: flex; flex-direction: column; height: 10px'")
    assert page.rect(".reel")["height"] > 150
    # A positioned label, as for screen readers, must not stretch the page.
    page.run(
        "$('li').insertAdjacentHTML('beforeend', '<i style=\"position: absolute; margin-inline-start: 9000px\">x</i>')"
    )
    assert page.js("document.documentElement.scrollWidth") < 9000
    page.run("$('figcaption').innerHTML = 'x'.repeat(80) + '<ul><li>Tag</li></ul>'")
    assert page.js("$('.reel > li').offsetWidth === $('.reel > li:last-child').offsetWidth")
    assert page.style("li li", "scroll-snap-align") == "none"
    # It shrinks beside a sidebar.
    page.run("document.body.style.cssText = 'display: flex; width: 500px'")
    page.run("document.body.insertAdjacentHTML('afterbegin', '<div style=\"flex: 0 0 200px\">Filters</div>')")
    assert page.rect(".reel")["width"] == 300
    # A link in a slide that isn't snapped is readable while it has focus.
    page.run("$('.reel').scrollLeft = 0; $('.reel > li:last-child figcaption').innerHTML = '<a href=#bern>Bern</a>'")
    page.run("$('.reel a').focus({preventScroll: true})")
    page.until("getComputedStyle($('.reel a').parentNode).opacity === '1'")
