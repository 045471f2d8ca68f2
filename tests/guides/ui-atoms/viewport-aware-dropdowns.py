NATIVE = "CSS.supports('position-area', 'block-end')"
BREAK = {" flip-block flip-inline,": ""}
WITHOUT = ["css.properties.anchor-name"]


def check(page):
    # In a form, a button with no type submits instead of opening its popover.
    page.run("const form = document.createElement('form'); form.append(...$$('#trigger')); document.body.prepend(form)")
    for vertical, horizontal in (("top", "left"), ("bottom", "left"), ("top", "right"), ("bottom", "right")):
        page.run("$('#trigger').style.cssText = args[0]", f"position: fixed; {vertical}: 10px; {horizontal}: 10px")
        page.click("#trigger")
        page.until("$('#actions:popover-open')")
        page.frames()
        button, panel = page.rect("#trigger"), page.rect("#actions")
        assert min(panel["left"], panel["top"]) >= 0
        assert page.js("args[0].right <= innerWidth && args[0].bottom <= innerHeight", panel)
        gap = panel["top"] - button["bottom"] if vertical == "top" else button["top"] - panel["bottom"]
        assert abs(gap - 4) < 1
        assert abs(panel[horizontal] - button[horizontal]) < 1
        if (vertical, horizontal) == ("top", "left"):
            page.axe()
        page.press("escape")
        page.until("!$('#actions:popover-open')")
        assert page.focused("#trigger")
    # Too wide to line up with either edge of its button, as on a phone.
    page.run(
        "$('#trigger').style.cssText = 'position: fixed; bottom: 10px; left: 45%'; $('#actions').style.width = '70vw'"
    )
    page.click("#trigger")
    page.wait(lambda: abs(page.rect("#trigger")["top"] - page.rect("#actions")["bottom"] - 4) < 1)


fallback = check
