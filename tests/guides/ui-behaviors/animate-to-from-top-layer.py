from eval.browser.animations import held, seek

NATIVE = "CSS.supports('overlay', 'auto')"
BREAK = {", overlay 200ms allow-discrete": ""}
COVER = "document.body.insertAdjacentHTML('beforeend', args[0])"


def half_faded(page, selector, pseudo=None):
    return page.visible(selector) and 0 < float(page.style(selector, "opacity", pseudo)) < 1


def check(page):
    page.run("document.body.prepend(document.createElement('dialog'))")  # the page has another
    for opener, box in (("#open", "#share"), ("[popovertarget]", "#tip")):
        with held(page):
            page.click(opener)
            seek(page, 0.5)
            assert half_faded(page, box)
            assert box != "#share" or half_faded(page, box, "::backdrop")
        assert page.style(box, "opacity") == "1"
        page.axe()

        with held(page):
            page.press("escape")
            if page.native:
                seek(page, 0.2)
                assert half_faded(page, box)
                # Only something still in the top layer can tint this cover.
                page.run(COVER, '<div id="cover" style="position: fixed; inset: 0; z-index: 9; background: red"></div>')
                assert page.screenshot().getcolors(1) is None
                page.run("$('#cover').remove()")
            else:
                page.until("!$(args[0]).checkVisibility()", box)
        assert page.style(box, "display") == "none"

    page.run("$('#share').insertAdjacentHTML('beforeend', '<p id=toast style=\"position: fixed; left: 0\">Saved</p>')")
    page.click("#open")
    page.wait(lambda: page.rect("#toast")["left"] == 0, "a fixed child is placed against the window")
