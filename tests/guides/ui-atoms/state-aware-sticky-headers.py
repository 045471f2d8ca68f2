NATIVE = "CSS.supports('container-type', 'scroll-state')"
BREAK = {"container-type: scroll-state;": ""}
COLOUR = "getComputedStyle($$('h2')[args[0]]).backgroundColor === args[1]"
NAVY, WHITE = "rgb(0, 0, 128)", "rgb(255, 255, 255)"


def check(page):
    page.until(COLOUR, 0, WHITE)
    page.run("scrollTo(0, innerHeight)")
    page.until(COLOUR, 0, NAVY)
    page.until(COLOUR, 1, WHITE)
    assert page.rect("h2")["top"] == (0 if page.native else -1)
    page.axe()
    page.run("scrollTo(0, 99999)")
    page.until(COLOUR, 1, NAVY)
    page.run("scrollTo(0, 0)")
    page.until(COLOUR, 0, WHITE)
    page.until(COLOUR, 1, WHITE)

    # A jump from half in view at the bottom straight to stuck.
    page.run("scrollBy(0, $$('header')[1].getBoundingClientRect().top - innerHeight + 15)")
    page.frames(4)
    page.run("scrollBy(0, innerHeight + 100)")
    page.until(COLOUR, 1, NAVY)

    # A header that starts at the very top of the page isn't stuck until the page scrolls.
    page.run("$('h1').remove(); document.body.style.margin = 0; scrollTo(0, 50)")
    page.until(COLOUR, 0, NAVY)
    page.run("scrollTo(0, 0)")
    page.until(COLOUR, 0, WHITE)
    page.run("$('h2').insertAdjacentHTML('beforeend', ' <button>Edit</button>'); scrollTo(0, 400)")
    page.frames()
    page.press("tab")
    page.frames()
    assert page.focused("h2 button") and page.js("scrollY") == 400

    page.run("$('h2').insertAdjacentHTML('beforeend', '<textarea rows=1 aria-label=Note></textarea>')")
    page.press("tab")
    page.run("scrollTo(0, 400)")
    page.press("a", "b")
    page.frames()
    assert page.focused("textarea") and page.js("scrollY") == 400

    # A full-bleed header that is wider than the window.
    page.run("$('header').style.marginInline = '-16px'; document.activeElement.blur(); scrollTo(0, 0)")
    page.until(COLOUR, 0, WHITE)
    page.run("scrollTo(0, 300)")
    page.until(COLOUR, 0, NAVY)

    page.goto()
    page.run("document.body.style.cssText = 'color: white; background: black'")
    assert page.style("section + section h2", "color") == "rgb(0, 0, 0)", "a page's pale text is lost on Canvas"

    # A header that an ancestor trims at the sides.
    page.goto()
    page.run("$('section').style.overflow = 'clip'; $('header').style.marginInline = '-16px'")
    page.frames(4)
    for scroll, colour in ((300, NAVY), (0, WHITE)):
        page.run("scrollTo(0, args[0])", scroll)
        page.until(COLOUR, 0, colour)

    page.goto()
    fields = "<input readonly value=A aria-label=Code><input type=date aria-label=Day>"
    page.run("$('h2').insertAdjacentHTML('beforeend', args[0]); scrollTo(0, 400)", fields)
    for field in ("[readonly]", "[type=date]"):
        page.press("tab")
        page.frames(4)
        assert page.focused(field) and page.js("scrollY") == 400, f"Tab to {field} scrolls the page"

    page.run("$('h2').insertAdjacentHTML('beforeend', ' <a href=/all>All</a>')")
    page.until("getComputedStyle($('h2 a')).color === args[0]", WHITE)
