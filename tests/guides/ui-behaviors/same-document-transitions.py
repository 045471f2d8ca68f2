from eval.browser.animations import held, prefer_reduced_motion, seek

NATIVE = "document.startViewTransition"
BREAK = {"#hero, #gallery .chosen .thumbnail-photo {": "#hero {"}
SECOND = "#gallery button:nth-child(2)"


def morph_width(page):
    seek(page, 0.3)
    return float(page.style("html", "width", "::view-transition-group(photo)").removesuffix("px"))


def check(page):
    page.run(
        "const row = document.createElement('div'); row.append(...$$('#gallery button')); $('#gallery').append(row)"
    )
    page.run("document.styleSheets[0].insertRule('#gallery, #detail { display: grid; justify-items: start }')")
    for button, focus in ((SECOND, "h2"), ("#back", SECOND)):
        with held(page):
            page.click(button)
            if page.native:
                assert 100 < morph_width(page) < 470
        page.wait(lambda focus=focus: page.focused(focus))
        page.until("!$('html:active-view-transition')")
        page.axe()
    assert page.text("h2") == "Coast"
    assert not page.visible("#detail")

    page.click("#gallery button")
    page.until("document.activeElement.matches('h2') && !$('html:active-view-transition')")
    page.run("window.deleted = $('.chosen'); deleted.remove()")
    page.click("#back")
    page.until("document.activeElement.matches('#gallery button') && !$('html:active-view-transition')")
    page.run("$('#gallery button').before(deleted)")

    if page.engine == "chromium":
        prefer_reduced_motion(page)
        with held(page):
            page.click(SECOND)
            page.wait(lambda: page.focused("h2"))
            assert page.js("!$('html:active-view-transition')")

    page.goto()
    page.run("$('#gallery').insertAdjacentHTML('beforeend', '<button id=sort><img src=dunes.jpg alt=Sort></button>')")
    page.click("#sort")
    assert page.text("h2") == "", "a button with an icon opened as a photo"

    # A thumbnail far down a long page: each view is on screen by the time its picture is taken.
    if page.engine == "chromium":
        page.cdp("Emulation.setEmulatedMedia", features=[])
    page.goto()
    page.run("$('#gallery').style.paddingTop = '2000px'; document.body.style.paddingBottom = '2000px'")
    for button, focus in ((SECOND, "h2"), ("#back", SECOND)):
        page.read(button, "element.scrollIntoView({ block: 'center' })")
        with held(page):
            page.click(button)
            if page.native:
                seek(page, 0.99)
                transform = page.style("html", "transform", "::view-transition-group(photo)")
                assert 0 <= page.js("new DOMMatrix(args[0]).f", transform) < page.js("innerHeight")
        page.until("document.activeElement.matches(args[0]) && !$('html:active-view-transition')", focus)
        assert 0 <= page.rect(focus)["top"] < page.js("innerHeight")

    # A thumbnail with a badge, inside the window but below the edge of a panel that scrolls smoothly.
    page.goto()
    page.read(SECOND, "element.insertAdjacentHTML('afterbegin', '<img src=dunes.jpg alt=New width=16>')")
    page.run("""const panel = document.createElement('div');
        panel.style = 'height: 200px; overflow: auto; scroll-behavior: smooth';
        $('#gallery').before(panel);
        panel.append($('#gallery'), $('#detail'));
        $('#gallery').style.paddingTop = '350px';""")
    page.read(SECOND, "element.click()")
    page.until("document.activeElement.matches('h2') && !$('html:active-view-transition')")
    assert page.text("h2") == "Coast"
    page.run("$('.chosen').onfocus = ({ target }) => { window.topAtFocus = target.getBoundingClientRect().top; }")
    page.run("$('#back').click()")
    assert page.until("window.topAtFocus") < page.rect("div:has(> #gallery)")["bottom"]

    # A second click while the large image loads: the first must not open the view too.
    page.goto()
    page.run("window.loads = []; $('#hero').decode = () => new Promise((resolve) => loads.push(resolve))")
    page.click("#gallery button")
    page.click(SECOND)
    page.run("loads[0]()")
    page.frames(10)
    assert not page.visible("#detail"), "an overtaken click opened the view"
    page.run("loads[1]()")
    page.wait(lambda: page.focused("h2"))
