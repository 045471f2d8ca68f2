NATIVE = "CSS.supports('anchor-scope', '--a')"
BREAK = {".with-count { anchor-scope: --owner; }": ""}
WITHOUT = ["css.properties.anchor-scope"]
GAPS = """$$('.with-count').map(({children: [button, count]}) => {
  const [owner, badge] = [button, count].map(element => element.getBoundingClientRect());
  return Math.hypot(badge.left - owner.right, badge.top - owner.top);
})"""
NAMELESS_POPOVER = """<button id="opener" popovertarget="menu">More</button>
<p id="menu" popover style="position-anchor: auto; inset: anchor(bottom) auto auto anchor(left); margin: 0">Menu</p>"""


def check(page):
    assert max(page.js(GAPS)) < (1 if page.native else 10)
    page.run("$('.with-count').dir = 'rtl'")
    assert page.rect(".count")["right"] <= page.rect(".with-count button")["left"] + 1
    if page.native:
        page.run("document.body.insertAdjacentHTML('beforeend', args[0])", NAMELESS_POPOVER)
        page.click("#opener")
        page.wait(lambda: abs(page.rect("#menu")["top"] - page.rect("#opener")["bottom"]) < 1, "it is at its button")


fallback = check
