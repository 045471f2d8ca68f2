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
ADD_FLOAT = """
args[0].insertAdjacentHTML('beforeend', '<div id="float" style="float: left; height: 200px">Photo</div>');
"""
FLOAT_FITS = (
    "$('#float').getBoundingClientRect().bottom <= $('#float').closest('details').getBoundingClientRect().bottom"
)


def a_float_fits_and_a_target_never_slides(page, ui):
    page.run(ADD_FLOAT, ui.shows("Within two working days."))
    page.wait(lambda: page.js(FLOAT_FITS), "the section holds its float")
    page.run("location.hash = 'float'; $('#float').closest('details').firstElementChild.focus()")
    assert page.js(SLIDE, ui.root) == 0, "a link's target would slide while a summary has focus"
    page.run("$('#float').remove(); location.hash = ''; $(args[0]).querySelector('summary').focus()", ui.root)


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
        a_float_fits_and_a_target_never_slides(page, ui)
    page.press("enter")
    settles(False, False)
