from eval.browser import animations

NATIVE = "'startViewTransition' in document"
ABSENT = ["startViewTransition"]
# Where each named element that exists on both sides of the change starts from.
MORPH_STARTS = """
const effects = document.getAnimations().map(animation => animation.effect);
const has = name => effects.some(effect => effect.pseudoElement === name);
return effects
  .filter(({pseudoElement: name}) => name?.includes('-group(') && !name.includes('(root)'))
  .filter(({pseudoElement: name}) => has(name.replace('group', 'old')) && has(name.replace('group', 'new')))
  .map(effect => new DOMMatrix(effect.getKeyframes()[0].transform).e);
"""
ADD_DISABLED_BUTTON = """
args[0].closest('.gallery').insertAdjacentHTML('afterbegin', '<button disabled>Previous page</button>');
"""


def check(page, ui):
    def change_view(button, image):
        if not page.native:
            ui.click("button", button)
            return
        left = page.js("args[0].getBoundingClientRect().left", ui.find("img", image))
        with animations.held(page):
            ui.click("button", button)
            starts = page.wait(lambda: page.run(MORPH_STARTS), "the image morphs")
            assert any(abs(start - left) < 12 for start in starts), "another image morphs"
        page.until("!document.getAnimations().length")

    for name in ("Coast", "Dunes"):
        change_view(name, name)
        ui.focused("heading", name)
        change_view("Back", name)
        ui.focused("button", name)
        ui.gone("heading", name)

    change_view("Coast", "Coast")
    page.run(ADD_DISABLED_BUTTON, ui.find("heading", "Coast"))
    ui.click("button", "Delete")
    ui.focused("button", "Dunes")  # the thumbnail that had focus is gone
    ui.gone("button", "Coast")
    page.until("!document.getAnimations().length")
