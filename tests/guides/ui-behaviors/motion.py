from eval.browser.animations import held, prefer_reduced_motion, seek

NATIVE = "CSS.supports('translate', '0 1px')"
BREAK = {"translate 200ms ease-out, ": ""}


def distance_left_halfway(page):
    with held(page):
        page.click("#toggle")
        seek(page, 0.5)
        assert 0 < float(page.style("#filters", "opacity")) < 1
        assert page.visible("#filters")
        halfway = page.rect("#filters")["top"]
    return page.rect("#filters")["top"] - halfway


def check(page):
    page.run("$('#toggle').insertAdjacentHTML('afterend', '<button>Sort</button>')")
    assert not page.visible("#filters")
    assert 1 < distance_left_halfway(page) < 8
    page.axe()
    page.run("document.body.style.display = 'flex'")
    assert page.rect("#filters")["top"] >= page.rect("#toggle")["bottom"] - 1
    assert -8 < distance_left_halfway(page) < -1
    assert page.style("#filters", "visibility") == "hidden"

    if page.engine == "chromium":
        prefer_reduced_motion(page)
        page.until("getComputedStyle($('#filters')).translate === 'none'")
        assert distance_left_halfway(page) == 0

    page.goto()
    page.run("document.body.style.cssText = 'color: white; background: black'")
    assert page.style("#filters", "color") == "rgb(0, 0, 0)", "a page's pale text is lost on Canvas"

    page.run("$('#toggle').addEventListener('click', () => $('#filters input').focus())")
    page.click("#toggle")
    assert page.focused("#filters input"), "the opening panel can't take focus"

    for display in ("block", "grid"):
        page.run("document.body.style.cssText = `display: ${args[0]}; text-align: center`", display)
        assert abs(page.rect("#filters")["left"] - page.rect("#toggle")["left"]) < 1, "the panel left its button"
