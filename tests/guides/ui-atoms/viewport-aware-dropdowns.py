NATIVE = "CSS.supports('position-area', 'block-end')"
BREAK = {" flip-block flip-inline,": ""}
WITHOUT = ["css.properties.anchor-name", "css.properties.container-type.anchored"]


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
    # A button from edge to edge leaves no room for the panel to be any wider.
    page.press("escape")
    page.run("$('#trigger').style.cssText = 'position: fixed; left: 0; width: 100%'; $('#actions').style.width = ''")
    page.click("#trigger")
    page.wait(lambda: abs(page.rect("#actions")["top"] - page.rect("#trigger")["bottom"] - 4) < 1)
    assert page.rect("#actions")["width"] <= page.rect("#trigger")["width"] + 1
    # Far down a scrolled page, with room only below.
    page.press("escape")
    page.run("$('#trigger').style.cssText = 'margin-block: 2000px'; $('#actions').style.width = ''")
    page.run("scrollBy(0, $('#trigger').getBoundingClientRect().top - 10)")
    page.click("#trigger")
    page.wait(lambda: abs(page.rect("#actions")["top"] - page.rect("#trigger")["bottom"] - 4) < 1)
    # It leaves the screen with its button.
    page.run("scrollBy(0, 300)")
    page.wait(lambda: page.rect("#actions")["top"] < 0)
    # Flipped above, it stays at its button when a filter shortens it.
    page.press("escape")
    page.run("scrollBy(0, $('#trigger').getBoundingClientRect().bottom - innerHeight + 10)")
    page.click("#trigger")
    for _ in range(2):
        page.wait(lambda: abs(page.rect("#trigger")["top"] - page.rect("#actions")["bottom"] - 4) < 1)
        page.run("$('#actions a').remove()")

    # A second button shares it from a sticky bar, and the page scrolls while it is open.
    page.press("escape")
    page.run("""
        document.body.insertAdjacentHTML('afterbegin',
          '<button id="stuck" popovertarget="actions" style="position: sticky; top: 100px">More</button>');
        scrollTo(0, 500);
    """)
    page.click("#stuck")
    page.frames()
    page.run("scrollBy(0, 50)")
    page.frames()
    page.wait(lambda: abs(page.rect("#actions")["top"] - page.rect("#stuck")["bottom"] - 4) < 1)

    # Code after the fallback can record a button that opens the panel by script.
    page.goto()
    page.run("""
        document.body.insertAdjacentHTML('beforeend', '<button id="other" style="margin: 200px">Other</button>');
        const source = await (await fetch('/example.js')).text();
        const opening = 'openers.set(actions, other); actions.showPopover({ source: other });';
        await import(URL.createObjectURL(new Blob([source, opening], { type: 'text/javascript' })));
    """)
    page.wait(lambda: abs(page.rect("#actions")["top"] - page.rect("#other")["bottom"] - 4) < 1)

    # WebKit crashes on a panel that fades in while it has position fallbacks.
    page.goto()
    page.run(
        "$('style').append('.dropdown:popover-open { animation: fade 0.1s } @keyframes fade { from { opacity: 0 } }')"
    )
    page.click("#trigger")
    page.until("$('#actions:popover-open') && !document.getAnimations().length")
    page.wait(lambda: abs(page.rect("#actions")["top"] - page.rect("#trigger")["bottom"] - 4) < 1)

    # The panel follows a button that late content pushes down.
    page.goto()
    page.click("#trigger")
    page.frames(4)
    page.run("document.body.insertAdjacentHTML('afterbegin', '<div style=height:80px>News</div>')")
    page.wait(lambda: abs(page.rect("#actions")["top"] - page.rect("#trigger")["bottom"] - 4) < 1)
    page.run("$('#trigger').style.marginLeft = '80px'")  # the body keeps its size
    page.wait(lambda: abs(page.rect("#actions")["left"] - page.rect("#trigger")["left"]) < 1, "it follows sideways")

    # A common reduced-motion reset makes every property transition, `top` included.
    page.goto()
    page.run("$('style').append('* { transition-duration: 0.01ms !important } #trigger { margin-block: 2000px }')")
    page.frames(3)
    for gap in (10, 300):
        page.run("scrollBy(0, $('#trigger').getBoundingClientRect().top - args[0])", gap)
        page.frames(3)
        page.click("#trigger")
        page.wait(lambda: abs(page.rect("#actions")["top"] - page.rect("#trigger")["bottom"] - 4) < 1, "it has moved")
        page.press("escape")

    if page.js("'commandForElement' in HTMLButtonElement.prototype"):
        page.goto()
        page.run("""document.body.insertAdjacentHTML('beforeend',
            '<button id="more" commandfor="actions" command="toggle-popover" style="margin: 200px">More</button>')""")
        page.click("#more")
        page.wait(lambda: abs(page.rect("#actions")["left"] - page.rect("#more")["left"]) < 1, "it is at its opener")


fallback = check
