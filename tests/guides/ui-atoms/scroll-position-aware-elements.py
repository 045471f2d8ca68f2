NATIVE = "CSS.supports('container-type', 'scroll-state')"
BREAK = {"container: page / scroll-state; ": ""}
EXEMPT = {"late": "A page has one back-to-top link, which starts with the page."}
HIDDEN = "getComputedStyle($('.to-top')).visibility === 'hidden'"
FOOTER = """<footer style="text-align: end; padding: 1.5rem"><a href="/privacy">Privacy</a></footer>"""


def check(page):
    page.run("$('header').style.cssText = 'position: sticky; top: 0'")
    page.until(HIDDEN)
    page.run("scrollTo({top: 400, behavior: 'instant'})")
    page.until("getComputedStyle($('.to-top')).opacity === '1'")
    page.axe()
    page.click(".to-top")
    page.until(f"scrollY === 0 && {HIDDEN}")
    page.press("tab")
    assert page.focused("header a")
    page.run("$('main').insertAdjacentHTML('afterend', args[0])", FOOTER)
    page.press("tab")
    assert page.focused("footer a")
    page.until("scrollY + innerHeight >= document.documentElement.scrollHeight - 1")
    assert page.rect("footer a")["bottom"] <= page.rect(".to-top")["top"], "it covers the page's last link"
    page.run("$('footer').remove()")
    page.run("document.body.style.cssText = 'display: grid; grid-template-columns: 12rem 1fr'")
    assert page.rect("header")["left"] == 0
    page.run("$('main').style.cssText = 'position: relative; z-index: 1'; scrollTo({top: 400, behavior: 'instant'})")
    page.until("getComputedStyle($('.to-top')).opacity === '1'")
    page.click(".to-top")
    page.until("scrollY === 0")
    page.run("document.body.style.cssText = 'position: relative; margin-top: 2rem'")
    page.run("scrollTo({top: 400, behavior: 'instant'})")
    page.until("getComputedStyle($('.to-top')).opacity === '1'")
    page.click(".to-top")
    page.until(f"scrollY === 0 && {HIDDEN}")
