NATIVE = "CSS.supports('position-area: block-end')"
BREAK = {'popover="manual"': 'popover="auto"'}
WITHOUT = ["css.properties.anchor-name", "css.properties.container-type.anchored"]


def points_at(page, target):
    def tethered():
        step, control = page.rect("#tour"), page.rect(target)
        return abs(step["top"] - control["bottom"] - 12) < 2 and abs(step["left"] - control["left"]) < 2

    page.wait(tethered, f"the step is under {target}")


def check(page):
    page.click("#start")
    assert page.focused("#step") and page.text("#step") == "Step 1 of 2"
    points_at(page, "#search")
    page.axe()
    page.click("#search")
    page.press("a")
    assert page.visible("#tour") and page.js("$('#search').value") == "a"
    page.click("#next")
    points_at(page, "#share")
    assert page.js("document.activeElement.ariaDescribedByElements?.[0].textContent") == "Invite your team."
    page.press("escape")
    assert not page.visible("#tour") and page.focused("#start")

    page.js("$('#search').style.visibility = 'hidden'")
    page.press("enter")
    assert page.text("#step") == "Step 1 of 1"
    points_at(page, "#share")

    page.press("escape")
    page.js("$('#search').style.visibility = ''")
    page.press("enter")
    page.run("$('#share').remove()")
    points_at(page, "#search")
    page.click("#next")
    assert not page.visible("#tour") and page.focused("#start")

    page.run("$('#search').style.cssText = 'display: block; height: 100vh'")
    page.press("enter")
    page.until("(({top, bottom}) => top >= 0 && bottom <= innerHeight)($('#tour').getBoundingClientRect())")

    page.press("escape")
    page.run("$('#search').style.cssText = ''; document.body.style.paddingBlock = '1500px'")
    page.press("enter")
    page.run("$('#search').hidden = true")
    page.frames()
    page.until("(({top, bottom}) => top >= 0 && bottom <= innerHeight)($('#tour').getBoundingClientRect())")

    # Far down a scrolled box, with room only below.
    page.press("escape")
    page.run("""
        document.body.style.paddingBlock = '';
        $('#search').hidden = false;
        $('#search').closest('p').style.cssText = 'height: 100px; overflow: auto';
        $('#search').style.cssText = 'display: block; margin-block: 1500px';
    """)
    page.press("enter")
    points_at(page, "#search")

    page.press("escape")
    page.run("$('#search').style.cssText = 'position: fixed; top: 0; left: 0; height: 100vh'")
    page.press("enter")
    page.wait(lambda: page.rect("#tour")["left"] >= page.rect("#search")["right"] - 1, "it is beside a tall target")

    page.goto()
    page.run("""
        const dialog = document.createElement('dialog');
        dialog.append(...document.body.children);
        document.body.appendChild(dialog).showModal();
    """)
    page.click("#start")
    points_at(page, "#search")
    page.click("#tip")
    page.press("escape")
    page.frames()
    assert not page.visible("#tour"), "Esc does nothing after a click on the step's text"
    assert page.visible("dialog"), "Esc closed the dialog too"

    page.goto()
    page.click("#start")
    points_at(page, "#search")
    page.run("$('#start').style.height = '100px'")  # moves the target with no scroll or resize
    points_at(page, "#search")

    # Placing it on every frame must not keep restarting a transition.
    page.run("$('#tour').style.transition = 'all 0.2s'; $('#start').style.height = '200px'")
    points_at(page, "#search")
    page.until("!$('#tour').getAnimations().length")


fallback = check
