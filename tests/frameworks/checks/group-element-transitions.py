from eval.browser import animations

NATIVE = "'startViewTransition' in document"
ABSENT = ["startViewTransition"]
NAMES = "[...$(args[0]).querySelectorAll('li')].map(row => row.textContent.split(',')[0]).join() === args[1]"
MOVING = """document.getAnimations().map(animation => animation.effect)
  .filter(effect => effect.pseudoElement?.includes('-group('))
  .map(effect => effect.getKeyframes().map(frame => new DOMMatrix(frame.transform).f))
  .filter(([start, end]) => Math.abs(start - end) > 5).length"""


def check(page, ui):
    with animations.held(page):
        ui.click("button", "Price")
        page.until(NAMES, ui.root, "Mug,Teapot,Kettle")
        if page.native:
            page.until(f"{MOVING} >= 3")
    page.until("!document.getAnimations().length")

    teapot = ui.find("button", "Remove Teapot")
    page.run("args[0].insertAdjacentHTML('beforebegin', '<button type=button disabled>Fewer</button>')", teapot)
    ui.click("button", "Remove Mug")
    page.until(NAMES, ui.root, "Teapot,Kettle")
    ui.focused("button", "Remove Teapot")
    page.until("!document.getAnimations().length")
    # A name that lasts makes each row a stacking context.
    page.until("getComputedStyle(args[0]).viewTransitionName === 'none'", ui.find("listitem"))
