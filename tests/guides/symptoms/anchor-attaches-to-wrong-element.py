NATIVE = "CSS.supports('anchor-scope', '--a')"
BREAK = {".with-count { anchor-scope: --owner; }": ""}
WITHOUT = ["css.properties.anchor-scope"]
GAPS = """$$('.with-count').map(({children: [button, count]}) => {
  const [owner, badge] = [button, count].map(element => element.getBoundingClientRect());
  return Math.hypot(badge.left - owner.right, badge.top - owner.top);
})"""


def check(page):
    assert max(page.js(GAPS)) < (1 if page.native else 10)
    page.run("$('.with-count').dir = 'rtl'")
    assert page.rect(".count")["right"] <= page.rect(".with-count button")["left"] + 1


fallback = check
