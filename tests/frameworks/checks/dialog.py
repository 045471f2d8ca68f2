ABSENT = ["closedby"]
OFF_CENTRE = "Math.abs(args[0].offsetLeft + args[0].offsetWidth / 2 - innerWidth / 2)"
# By prefix, since the run without `closedby` misspells the attribute.
SET_CLOSEDBY = "[...args[0].attributes].find(({name}) => name.startsWith('closedby')).value = args[1]"
REFUSE_ONCE = """
window.refused = false;
args[0].addEventListener('cancel', event => { event.preventDefault(); window.refused = true; }, {once: true});
"""


def check(page, ui):
    def open_dialog():
        ui.click("button", "Delete project")
        ui.focused("button", "Keep it")
        return ui.find("alertdialog", "Delete this project?")

    dialog = open_dialog()
    assert page.js("args[0].matches(':modal')", dialog)
    assert page.js(OFF_CENTRE, dialog) < 20, "it is off centre"
    assert page.js("getComputedStyle(args[0]).overscrollBehaviorY", dialog) == "contain"
    page.axe()
    page.press("enter")
    ui.shows("Project kept.")
    ui.focused("button", "Delete project")

    open_dialog()
    ui.click("button", "Delete")
    ui.shows("Project deleted.")

    open_dialog()
    page.press("escape")
    ui.shows("Project kept.")  # the last answer isn't given again

    box = page.js("args[0].getBoundingClientRect().toJSON()", open_dialog())
    page.click_at(round(box["left"]) + 5, round(box["top"]) + 5)
    assert ui.all("alertdialog"), "a click on its padding closed it"
    page.run(SET_CLOSEDBY, dialog, "closerequest")
    page.click_at(5, 300)
    assert ui.all("alertdialog"), "a click outside closed it, though it asks for Esc only"
    page.run(SET_CLOSEDBY, dialog, "any")
    page.click_at(5, 300)
    ui.gone("alertdialog")

    page.run(REFUSE_ONCE, open_dialog())
    page.click_at(5, 300)
    page.wait(lambda: page.js("window.refused"), "a click outside fires cancel")
    assert ui.all("alertdialog"), "it closed, though cancel was prevented"
    ui.click("button", "Keep it")
    ui.gone("alertdialog")
