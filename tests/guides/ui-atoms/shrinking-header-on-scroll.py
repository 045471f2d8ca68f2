NATIVE = "CSS.supports('animation-timeline', 'scroll()')"
BREAK = {"animation-range: 0 var(--lost);": ""}
EXEMPT = {"flex-item": "It is the header of a whole page, whose title is scaled past its box on purpose."}
SCALE = "Math.abs($('h1').getBoundingClientRect().width / $('h1').offsetWidth - args[0]) < 0.03"


def check(page):
    height = page.js("document.documentElement.scrollHeight")
    for top, bottom, scale in ((0, 192, 2), (64, 128, 1.5), (600, 64, 1)):
        page.run("scrollTo(0, args[0])", top)
        page.until(SCALE, scale if page.native else 1)
        page.wait(lambda bottom=bottom: page.rect("header")["bottom"] == bottom)
        assert page.js("document.documentElement.scrollHeight") == height
    assert ("8px" in page.style("header", "box-shadow")) == page.native
    page.run("$('p').scrollIntoView()")
    assert page.rect("p")["top"] >= page.rect("header")["bottom"]

    page.run("$('main').insertAdjacentHTML('beforeend', '<article><header>Byline</header></article>')")
    assert page.style("article header", "position") == "static"
    page.run("document.dir = 'rtl'; scrollTo(0, 0)")
    page.until(SCALE, 2 if page.native else 1)
    assert page.rect("h1")["right"] <= page.rect(".masthead")["right"]
    page.run("$('.bar').insertAdjacentHTML('beforeend', '<button>Menu</button>'); scrollTo(0, 600)")
    page.frames()
    page.press("tab")
    page.frames()
    assert page.focused(".bar button") and page.js("scrollY") == 600
    page.run("scrollTo(0, 0)")
    page.until(SCALE, 2 if page.native else 1)
    assert page.rect(".bar button")["right"] <= page.rect("h1")["left"]
    page.run("document.body.style.cssText = 'display: flex; flex-direction: column; height: 100vh'")
    assert page.rect(".masthead")["height"] == 192
    width = page.js("outerWidth")
    page.resize(560)
    page.until(SCALE, 1)
    page.resize(width)

    page.goto()
    page.run("document.body.style.cssText = 'color: white; background: black'")
    assert page.style("h1", "color") == "rgb(0, 0, 0)", "a page's pale text is lost on Canvas"

    page.run("$('h1').append(' and Estuary Gazette'.repeat(3))")
    page.frames()
    assert page.rect("h1")["right"] <= page.js("innerWidth"), "a long title, scaled, runs off the page"

    for scroller in ("html", "#panel"):
        page.goto()
        page.run("""
          $('.bar').insertAdjacentHTML('beforeend',
            '<a href="#top">Top</a><textarea rows="1" aria-label="Ask"></textarea>');
          $('main').innerHTML = `<p style="margin-block: 1200px"><a href="#top">Tides</a>
            <input aria-label="Name"><textarea aria-label="Note"></textarea>
            <button>Send</button></p>`;
        """)
        if scroller == "#panel":
            page.run("""
              const panel = Object.assign(document.createElement('div'), {id: 'panel'});
              panel.style = 'height: 100vh; overflow: auto';
              panel.append($('.masthead'), $('main'));
              document.body.prepend(panel);
              for (const style of $$('style')) style.textContent = style.textContent.replace(':root:has', '#panel:has');
            """)
        check_focus_scrolling(page, scroller)

    page.goto()
    page.run("$('main').id = 'content'; location.hash = 'content'")
    page.until("scrollY > 0")
    assert page.rect("main")["top"] >= page.rect(".masthead")["bottom"], "a skip link lands under the bar"

    page.goto()
    page.run("$('main').innerHTML = `<div contenteditable>${'<p>Line</p>'.repeat(60)}</div>`")
    page.click("main p:last-child")
    page.press(*["arrow_up"] * 40)
    page.until("getSelection().anchorNode.parentElement.getBoundingClientRect().top >= 60")


def check_focus_scrolling(page, scroller):
    page.run("$(args[0]).scrollTop = 600; $('.bar a').focus({preventScroll: true})", scroller)
    page.frames()
    page.press("tab", "a", "b")
    page.frames(3)
    assert page.js("[$('.bar textarea').value, $(args[0]).scrollTop]", scroller) == ["ab", 600], "the bar scrolls it"

    page.run("$('main button').focus()")
    for control in ("main textarea", "main input", "main a"):
        page.run("$(args[0]).scrollTop += $(args[1]).getBoundingClientRect().top - 10", scroller, control)
        page.frames()
        page.press("shift+tab")
        assert page.focused(control)
        # WebKit reveals a field's text, so its border may stay under the 64 px bar.
        page.until("$(args[0]).getBoundingClientRect().top >= 60", control)
