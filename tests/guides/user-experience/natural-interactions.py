from eval.browser.styles import click_then_shift

NATIVE = "CSS.supports('position-area', 'bottom')"
BREAK = {"@starting-style { scale: 0.8; opacity: 0; }": ""}
WITHOUT = ["css.properties.anchor-name", "css.properties.container-type.anchored"]
CATCH_OPENING = """
$('#sharing').addEventListener('transitionrun', ({target}) => {
  for (const animation of target.getAnimations()) {
    animation.pause();
    animation.currentTime = 0;
  }
  window.opening = target.getBoundingClientRect().toJSON();
}, {once: true});
// A long transition can't end before a busy machine reports it.
$('#sharing').style.transitionDuration = '60s';
"""


def check(page):
    page.press("tab")
    assert page.style("button", "outline-width") == "3px"
    page.hover("button")
    page.wait(lambda: page.style("button", "background-color") == "rgb(55, 48, 163)")
    page.run(CATCH_OPENING)
    page.actions().click_and_hold().perform()
    page.wait(lambda: page.style("button", "background-color") == "rgb(30, 27, 75)")
    page.actions().release().perform()
    opening = page.until("window.opening")
    page.run("$('#sharing').style.transitionDuration = ''; $('#sharing').getAnimations().forEach(a => a.finish())")
    page.until("!$('#sharing').getAnimations().length")
    panel, button = page.rect("#sharing"), page.rect("button")
    assert opening["width"] < panel["width"] * 0.9
    if page.native:
        assert abs(opening["left"] - button["left"]) < 3
        assert 0 < opening["top"] - button["bottom"] < 8
    page.axe()
    page.press("escape")
    page.wait(lambda: not page.visible("#sharing"))

    page.js("$('.row').scrollTo(330, 0)")
    page.wait(lambda: abs(page.rect("li + li")["left"] - page.rect(".row")["left"] - 8) < 2)
    page.js("$('[href=\"/forest\"]').focus()")
    page.press("tab")
    assert page.focused("[href='/ridge']")

    page.run("document.body.insertAdjacentHTML('beforeend', '<button id=other>Other</button>')")
    assert page.style("#other", "color") != page.style(".share", "color"), "another button is restyled"

    page.run("$('body').style = 'display: flex; flex-direction: column; height: 100px'")
    page.run("$('.row').style.flexShrink = 0")  # as the example's comment advises
    assert page.rect(".row")["height"] > page.rect(".row a")["height"], "a flex column squashes the row"
    page.run("$('body').style = ''; $('#sharing').innerHTML = '<p><a href=/walk>Walk</a></p>'.repeat(40)")
    page.click(".share")
    page.until("$('#sharing').scrollHeight > $('#sharing').clientHeight")
    assert page.rect("#sharing")["bottom"] <= page.js("innerHeight")
    page.press("escape")

    page.run("$('#sharing').textContent = 'Sent'; $('body').style.paddingBlock = '2000px'; scrollTo(0, 1900)")
    page.click(".share")
    page.wait(lambda: abs(page.rect("#sharing")["top"] - page.rect(".share")["bottom"] - 4) < 1, "it clears its button")
    page.press("escape")

    if page.js("'commandForElement' in HTMLButtonElement.prototype"):
        page.run("$('.share').outerHTML = '<button class=share commandfor=sharing command=toggle-popover>Go</button>'")
        page.click(".share")
        page.wait(lambda: abs(page.rect("#sharing")["top"] - page.rect(".share")["bottom"] - 4) < 1, "by a command")
        page.press("escape")

    page.goto()
    page.run("$('.row a').focus()")
    for card in ("/forest", "/ridge"):
        page.press("tab")
        assert page.focused(f"[href='{card}']")
        page.wait(lambda: page.rect(":focus")["right"] <= page.rect(".row")["right"], f"Tab brings in {card}")

    page.run("""$('body').style = 'display: flex; width: 400px';
        $('.row').insertAdjacentHTML('beforebegin', '<aside style="flex: 0 0 200px">Nearby</aside>');
        $('.row a').textContent = 'A long walk along the coast path and back';""")
    assert page.rect(".row")["right"] <= page.rect("body")["right"] + 1, "the row overflows a flex row"

    page.goto()
    page.run("$('.share').disabled = true; $('.share').style.transition = 'none'")
    page.hover(".share")
    assert page.style(".share", "background-color") == "rgb(67, 56, 202)", "a disabled button lights up"

    page.goto()
    click_then_shift(page, ".share")
    page.wait(lambda: abs(page.rect("#sharing")["top"] - page.rect(".share")["bottom"] - 4) < 1, "it follows")

    page.goto()
    page.run("$('body').style.paddingBottom = '3000px'; $('.row a').focus()")
    page.press("tab")
    page.frames(5)
    # Coming back from another window fires focusin again.
    page.run("scrollTo(0, 1500); document.activeElement.dispatchEvent(new FocusEvent('focusin', {bubbles: true}))")
    assert page.js("scrollY") > 1400, "the page jumps back to the row"

    page.run("""$('body').style = 'display: grid; grid-template-columns: 1fr';
        $('.row').innerHTML = $('.row').innerHTML.repeat(9);
        document.body.appendChild(document.createElement('main')).append($('.row'));""")
    assert page.rect("main")["width"] <= page.js("innerWidth"), "many cards widen the column"

    page.goto()
    page.run("$('.row li').append('x'.repeat(200))")
    assert page.rect(".row li")["width"] < page.rect(".row")["width"], "a long address widens its card"
    page.run("$('.row a').outerHTML = '<ul><li><a href=/easy>Easy</a></li></ul>'")
    page.run("$('[href=\"/forest\"]').focus()")
    page.press("shift+tab")
    page.frames(5)
    assert page.focused("[href='/easy']") and page.js("$('.row').scrollLeft") == 0, "a nested list cuts off its card"


def fallback(page):
    page.click("button")
    page.wait(lambda: abs(page.rect("#sharing")["top"] - page.rect("button")["bottom"] - 4) < 1, "it is attached")
    assert page.style("#sharing", "transform-origin") == "0px 0px"

    page.press("escape")
    page.run("$('.share').style = 'position: fixed; bottom: 0; left: 0'")
    page.click(".share")
    page.wait(lambda: page.style("#sharing", "transform-origin") != "0px 0px", "above its button, it grows upwards")
