NATIVE = "CSS.supports('anchor-scope', '--a')"
BREAK = {"anchor-scope: --owner; position: relative;": ""}
WITHOUT = ["css.properties.anchor-scope"]
GAPS = """$$('.with-count').map(({children: [button, count]}) => {
  const [owner, badge] = [button, count].map(element => element.getBoundingClientRect());
  return Math.hypot(badge.left - owner.right, badge.top - owner.top);
})"""
NAMELESS_POPOVER = """<button id="opener" popovertarget="menu">More</button>
<p id="menu" popover style="position-anchor: auto; inset: anchor(bottom) auto auto anchor(left); margin: 0">Menu</p>"""
WRAPPED_LINK = """<p class="with-count"><a href="#waiting">Messages waiting for a reply from the team</a>
<span class="count">12</span></p>"""
LONG_LIST = """
const list = document.createElement('div');
list.style = 'block-size: 5rem; overflow: auto';
list.append(...Array.from({length: 60}, () => $('.with-count').cloneNode(true)));
document.body.append(list);
const overflow = document.documentElement.scrollHeight - innerHeight;
list.remove();
return overflow;
"""


def check(page):
    assert max(page.js(GAPS)) < (1 if page.native else 10)
    page.run("$('.count').insertAdjacentHTML('afterend', ' <button id=edit>Edit</button>')")
    assert page.rect(".count")["right"] <= page.rect("#edit")["left"], "a second button took the count or is under it"
    assert page.run(LONG_LIST) <= 0, "the counts lengthen the page"
    page.run("$('.with-count').dir = 'rtl'")
    assert page.rect(".count")["right"] <= page.rect(".with-count button")["left"] + 1
    if page.native:
        page.run("document.body.insertAdjacentHTML('beforeend', args[0])", NAMELESS_POPOVER)
        page.click("#opener")
        page.wait(lambda: abs(page.rect("#menu")["top"] - page.rect("#opener")["bottom"]) < 1, "it is at its button")

    page.goto()
    page.run("""$('.with-count').style.fontSize = '24px';
        $('.count').textContent = '8888';
        $('.count').insertAdjacentHTML('afterend', ' <button id=edit>Edit</button>')""")
    assert page.rect(".count")["right"] <= page.rect("#edit")["left"], "four large digits cover what follows"
    page.run("document.body.innerHTML = args[0]", WRAPPED_LINK)
    for width in range(160, 260, 10):
        page.run("$('.with-count').style.width = args[0]", f"{width}px")
        assert page.rect(".count")["right"] <= page.rect(".with-count")["right"], f"the count sticks out at {width} px"


fallback = check
