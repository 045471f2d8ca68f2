NATIVE = "CSS.supports('backdrop-filter', 'blur(1px)')"
BREAK = {"position: sticky; top: 0;": "position: sticky; top: 0; backdrop-filter: blur(8px);"}


def check(page):
    assert abs(page.js("document.documentElement.clientHeight") - page.rect(".chat-link")["bottom"] - 16) < 2
    if page.native:
        assert page.style(".glass-bar", "backdrop-filter", "::before") == "blur(8px)"
    page.run("document.body.insertAdjacentHTML('beforeend', '<div style=position:relative;height:200vh></div>')")
    link = page.rect(".chat-link")
    assert page.js("document.elementFromPoint(...args).matches('.chat-link')", link["left"] + 4, link["top"] + 4)
    color = page.style(".glass-bar", "color")
    page.run("document.body.style.color = 'white'")
    assert page.style(".glass-bar", "color") == color, "the page's white text landed on the white bar"
    page.run("document.body.style.color = ''")

    page.run("""
        $('.glass-bar').insertAdjacentHTML('afterbegin', '<input aria-label=Search> <button>Menu</button>');
        $('input').focus();
        scrollTo(0, 400);
    """)
    page.press("a", "b", "tab")
    page.frames()
    assert page.js("scrollY") == 400, "typing or tabbing in the bar scrolled the page"

    page.run("$('input').readOnly = true; $('.glass-bar button').focus(); scrollTo(0, 400)")
    page.press("shift+tab", "a")
    page.frames()
    assert page.js("scrollY") == 400, "using a read-only field scrolled the page"

    page.run("$('input').readOnly = false; $('input').type = 'date'; $('input').focus(); scrollTo(0, 400)")
    page.press("tab", "tab")
    page.frames()
    assert page.js("scrollY") == 400, "tabbing within a date field scrolled the page"
