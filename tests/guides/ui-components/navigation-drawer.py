from selenium.webdriver.common.actions.wheel_input import ScrollOrigin

NATIVE = "CSS.supports('scroll-snap-type: x mandatory')"
BREAK = {"overflow: auto hidden;": "overflow: hidden;"}


def check(page):
    def swipe():
        page.actions().scroll_from_origin(ScrollOrigin.from_viewport(600, 300), 400, 0).perform()

    for dismiss in (lambda: page.press("escape"), lambda: page.click_at(700, 300), lambda: page.press("enter"), swipe):
        page.click("#open")
        page.until("$('#drawer').open && !$('#drawer').getAnimations().length")
        assert page.rect(".panel")["left"] == 0 and page.rect(".panel")["width"] == 320
        assert page.focused("#close")
        page.frames()
        dismiss()
        page.until("!$('#drawer').open")
        assert page.focused("#open")

    page.run("""
        document.body.insertAdjacentHTML('beforeend', '<h2 id="news" tabindex="-1">News</h2>');
        $('.panel a').href = '#news';
    """)
    page.click("#open")
    page.until("$('#drawer').open && !$('#drawer').getAnimations().length")
    page.run("$('.panel').insertAdjacentHTML('beforeend', '<a id=admin href=/admin hidden>Admin</a>')")
    assert not page.visible("#admin")
    assert page.js("$('#admin').dispatchEvent(new Event('cancel', {bubbles: true, cancelable: true}))")
    page.click(".panel a")
    page.until("!$('#drawer').open && document.activeElement.id === 'news'")

    page.click("#open")
    page.run("$('.panel a').style.height = '200vh'; $('.panel').scrollTop = 500; $('#drawer').close()")
    page.click("#open")
    assert page.rect("#close")["top"] >= 0, "it reopens with the focused button out of view"
    page.run("$('#drawer').close()")

    page.js("document.dir = 'rtl'")
    page.click("#open")
    page.until("$('#drawer').open && !$('#drawer').getAnimations().length")
    assert page.rect(".panel")["right"] == page.js("innerWidth")
    page.axe()
    page.click_at(100, 300)
    page.until("!$('#drawer').open")

    page.goto()
    page.run("$('.panel').insertAdjacentHTML('beforeend', '<input aria-label=Search>')")
    page.click("#open")
    page.until("!$('#drawer').getAnimations().length")
    page.click("input")
    page.press("a", "arrow_right", "arrow_right")
    page.frames(10)
    assert page.js("$('#drawer').open && !$('#drawer').scrollLeft"), "an arrow key in a field scrolls it away"
    page.press("escape")
    page.until("!$('#drawer').open")

    page.run("$('input').type = 'radio'; $('input').name = 'theme'; $('input').after($('input').cloneNode())")
    page.click("#open")
    page.until("!$('#drawer').getAnimations().length")
    page.run("$('input + input').focus()")
    page.press("arrow_right")
    page.frames(10)
    assert page.js("$('#drawer').open && !$('#drawer').scrollLeft"), "an arrow key on the last radio scrolls it away"

    page.goto()
    page.run("$('.panel').insertAdjacentHTML('beforeend', '<p style=margin-top:200vh><input aria-label=Dark>')")
    page.run("$('input').style.position = 'absolute'")
    page.click("#open")
    page.run("$('input').focus()")
    assert page.js("$('#drawer').scrollHeight <= innerHeight"), "a positioned input scrolls the panel off screen"

    for field in ("<input type=checkbox id=field>", "<textarea readonly id=field>Link</textarea>"):
        page.goto()
        page.run("$('.panel').insertAdjacentHTML('beforeend', args[0])", f"<label>Share {field}</label>")
        page.click("#open")
        page.until("!$('#drawer').getAnimations().length")
        page.click("#field")
        page.press("arrow_right")
        page.frames(10)
        assert page.js("$('#drawer').open && !$('#drawer').scrollLeft"), f"an arrow key in {field} scrolls it away"
