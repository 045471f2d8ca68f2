from eval.browser.animations import held, seek

NATIVE = "CSS.supports('view-transition-name', 'match-element') && document.startViewTransition"
BREAK = {"view-transition-name: match-element;": ""}
NAMES = "$$('li').map(item => item.dataset.name).join()"
ROW_MENU = '<div id="menu" style="position: absolute; z-index: 9; left: 0; width: 200px; height: 100px"></div>'
GLIDES = """document.getAnimations().map(a => a.effect)
  .filter(effect => effect.pseudoElement.startsWith('::view-transition-group'))
  .map(effect => [effect.getComputedTiming().duration, new DOMMatrix(effect.getKeyframes()[0].transform).f])"""


def check(page):
    tops = page.js("$$('li').map(item => item.getBoundingClientRect().top)")
    with held(page):
        page.click("[value=price]")
        page.until(f"{NAMES} === 'Mug,Teapot,Kettle'")
        if page.native:
            seek(page, 0.3)
            durations, starts = zip(*page.js(GLIDES), strict=True)
            assert durations == (300, 300, 300)
            assert all(abs(start - top) < 2 for start, top in zip(sorted(starts), tops, strict=True))
            assert page.js("document.elementFromPoint(20, 18).value") == "name"
    page.until("!$('html:active-view-transition')")
    assert page.text("#status") == "Sorted by price."

    with held(page):
        page.click("[data-name=Mug] button")
        page.until(f"{NAMES} === 'Teapot,Kettle'")
        if page.native:
            page.until("document.getAnimations().filter(a => a.animationName === 'drop').length === 1")
    assert page.focused("[data-name=Teapot] button")

    page.run("$('html').removeAttribute('lang'); await import('/example.js?unlabelled'); $('html').lang = 'en'")
    page.until("!$('html:active-view-transition')")
    page.click("[value=name]")
    page.until(f"{NAMES} === 'Kettle,Teapot'")

    page.until("!$('html:active-view-transition')")
    page.run("$('li').insertAdjacentHTML('beforeend', '<button id=more>One more</button>')")
    page.click("#more")
    page.frames(5)
    assert page.js(NAMES) == "Kettle,Teapot"
    page.run("$('[data-name=Teapot]').hidden = true")
    page.click("[data-name=Kettle] .remove")
    page.until(f"{NAMES} === 'Teapot'")
    assert page.focused("[value=name]")

    page.goto()
    page.run("$('li').insertAdjacentHTML('beforeend', args[0])", ROW_MENU)
    assert page.js("document.elementFromPoint(args[0].x + 5, args[0].y + 5).id", page.rect("[data-name=Mug]")) == "menu"
    page.run("$('#menu').remove(); const remove = $('[data-name=Mug] .remove'); remove.click(); remove.click()")
    page.until(f"{NAMES} === 'Kettle,Teapot' && !$('html:active-view-transition')")
    assert page.focused("[data-name=Teapot] button")

    page.goto()
    page.run("$('li').innerHTML = '<ul><li><button class=remove>Remove</button></li></ul>'")
    page.click("li li .remove")
    page.until(f"{NAMES} === 'Mug,Teapot'")

    page.goto()
    page.run("$('[data-name=Mug] .remove').disabled = true")
    page.click("[data-name=Kettle] .remove")
    page.until(f"{NAMES} === 'Mug,Teapot'")
    assert page.focused("[data-name=Teapot] button"), "a disabled neighbour loses the focus"
