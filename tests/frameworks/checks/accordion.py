ABSENT = ["interpolate-size"]
NATIVE = "CSS.supports('interpolate-size: allow-keywords')"
SLIDE = "parseFloat(getComputedStyle($(args[0]).querySelector('details'), '::details-content').transitionDuration)"
SHIPPING, RETURNS = "When will my order ship?", "Can I return it?"
# A section that flips back and forth would pass a single look.
STAYS = """
const states = new Set();
for (let i = 0; i < 6; i++) {
  await new Promise(requestAnimationFrame);
  states.add([...$(args[0]).querySelectorAll('details')].map(section => section.open).join());
}
return states.size === 1 && states.has(args[1].join()) && !document.getAnimations().length;
"""


def check(page, ui):
    def settles(*states, instance=ui):
        page.wait(lambda: page.run(STAYS, instance.root, states), f"the sections settle as {states}")

    settles(True, False)
    ui.shows(RETURNS).click()
    settles(False, True)
    ui.shows("Yes, for 30 days after delivery.")
    settles(True, False, instance=ui.other)

    ui.click("button", "Collapse all")  # the app's state has followed the click, and can overrule it
    settles(False, False)
    ui.shows(SHIPPING).click()
    settles(True, False)
    if page.native:
        assert page.js(SLIDE, ui.root) > 0, "it doesn't slide while a summary is in use"
        assert page.js(SLIDE, ui.other.root) == 0, "a section that a link opens would slide, and hide the target"
    page.press("enter")
    settles(False, False)
