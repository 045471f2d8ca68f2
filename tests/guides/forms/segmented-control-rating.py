NATIVE = "CSS.supports('selector(:has(*))')"
BREAK = {":checked, ~ .star :checked": ":checked"}
NO_RATING = '<label><input id="none" type="radio" name="rating" value="">No rating</label>'
BAR_IS_ON_TOP = """
const bar = document.createElement('div'), {x, y} = document.activeElement.getBoundingClientRect();
bar.style.cssText = 'position: fixed; inset: 0; z-index: 1';
document.body.prepend(bar);
const top = document.elementFromPoint(x + 8, y + 8);
bar.remove();
return top === bar;
"""


def stars(page):
    return page.js("$$('.star').map(label => getComputedStyle(label, '::before').content[1]).join('')")


def segment_colour(page, position):
    box = page.rect(f".segments label:nth-of-type({position})")
    return page.screenshot().getpixel((int(box["left"]) + 8, int(box["top"]) + 8))


def check(page):
    page.run("$('.star').parentNode.insertAdjacentHTML('beforeend', '<label>Name <input id=name></label>')")
    assert page.visible("#name"), "the styles hid another field of the form"
    assert stars(page) == "☆☆☆☆☆"
    page.click_at(600, 400)  # a new tab in WebKit may lack the window's focus, which `:focus-within` needs
    page.js("$(':checked').focus()")
    page.press("arrow_right")
    page.wait(lambda: segment_colour(page, 2) == (90, 90, 230))
    # A driver can return before the page has handled its input, and a screenshot can catch a frame half painted.
    page.wait(lambda: segment_colour(page, 1) == (255, 255, 255))
    page.wait(lambda: page.style(".segments label:has(:checked)", "outline-style") == "solid")
    assert page.run(BAR_IS_ON_TOP), "the focused segment shows through a bar above it"
    page.press("tab")
    page.wait(lambda: page.focused("[name=rating]"))
    page.click("[value='3']")
    page.wait(lambda: stars(page) == "★★★☆☆")
    page.js("$('[value=\"3\"]').focus()")
    page.press("arrow_right")
    page.wait(lambda: stars(page) == "★★★★☆")
    assert page.js("Object.fromEntries(new FormData($('form')))") == {"billing": "yearly", "rating": "4"}
    page.wait(lambda: page.find("[value='4']").accessible_name == "4 stars")
    page.run("$$('.star').at(-1).insertAdjacentHTML('afterend', args[0])", NO_RATING)
    page.click("#none")
    page.wait(lambda: stars(page) == "☆☆☆☆☆")
    assert page.style("label:has(#none)", "content", "::before") == "none"
    assert page.style("label:has(#none)", "text-decoration-line") == "underline"
    page.run("$('#none').disabled = true")
    assert page.style("label:has(#none)", "opacity") == "0.5"
    if page.engine == "chromium":
        page.cdp("Emulation.setEmulatedMedia", features=[{"name": "forced-colors", "value": "active"}])
        page.wait(lambda: segment_colour(page, 2) not in (segment_colour(page, 1), (90, 90, 230)))

    page.run("$('.segments legend').insertAdjacentHTML('afterend', '<p id=hint>Yearly costs less.</p>')")
    assert page.rect("#hint")["bottom"] <= page.rect(".segments label")["top"], "a hint joins the row"

    if page.engine == "chromium":
        page.cdp("Emulation.setEmulatedMedia", features=[])
    page.run("document.body.style.cssText = 'color: white; background: black'; $(':checked').focus()")
    page.wait(lambda: page.style("label:focus-within", "outline-color") != "rgb(0, 0, 0)", "a ring that shows on black")

    page.goto()
    page.run("$('[value=yearly]').insertAdjacentHTML('afterend', '<select disabled><option>2027</select>')")
    assert page.style("label:has(select)", "background-color") == "rgba(0, 0, 0, 0)", "an option counts as the choice"
    assert page.style("label:has(select)", "text-decoration-line") == "none"
    assert page.style("label:has(select)", "opacity") == "1", "a disabled field dims an enabled choice"
