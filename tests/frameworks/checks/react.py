from contextlib import contextmanager

from eval.frameworks.instance import ANCHOR_POSITIONING

NATIVE = "CSS.supports('position-area: block-end')"
ABSENT = ANCHOR_POSITIONING
LONG_CONTENT_FITS = """
const filler = args[0].appendChild(document.createElement('div'));
filler.style.height = '200vh';
for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
const {top, bottom} = args[0].getBoundingClientRect();
filler.remove();
return top >= -1 && bottom <= innerHeight + 1;
"""
KEEPS_ITS_WIDTH_AT_THE_EDGE = """
const [panel, button] = args, width = panel.offsetWidth;
button.style.cssText = 'position: fixed; top: 0; right: 0';
for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
const atEdge = panel.offsetWidth;
button.style.cssText = '';
for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
return Math.abs(atEdge - width) <= 1;
"""
ADD_A_FIRST_FIELD = """
args[0].insertAdjacentHTML('afterbegin', '<select aria-label="Sort"><option>Price</option></select>');
return args[0].firstElementChild;
"""
START_WITH_RADIOS = """
args[0].querySelector('[autofocus]').removeAttribute('autofocus');
args[0].insertAdjacentHTML('afterbegin', `<p><input type="radio" name="order" aria-label="Cheapest">
  <input type="radio" name="order" aria-label="Newest" checked></p>`);
return args[0].firstElementChild;
"""
MOVE_INTO_A_LOW_DIALOG = """
const root = $(args[0]), dialog = document.createElement('dialog');
dialog.style.margin = 'auto auto 100px';
root.before(dialog);
dialog.append(root);
dialog.showModal();
return dialog;
"""


@contextmanager
def in_a_low_dialog(page, ui):
    """Leaving closes the dialog and the caller's popover together, which freezes WebKit if that one may flip."""
    dialog = page.run(MOVE_INTO_A_LOW_DIALOG, ui.root)
    yield
    page.press("escape")
    page.run("args[0].close()", dialog)
    page.frames()  # a frozen WebKit never draws them
    page.run("args[0].replaceWith(args[0].firstChild)", dialog)


def check_panel(page, ui):
    button = ui.click("button", "Filters")
    ui.focused("checkbox", "In stock")
    ui.shows("Filters are open.")
    if page.native:
        ui.beside(ui.find("group", "Filters"), button)
        assert page.run(LONG_CONTENT_FITS, ui.find("group", "Filters"))
        assert page.run(KEEPS_ITS_WIDTH_AT_THE_EDGE, ui.find("group", "Filters"), button), "it is squeezed"
    ui.shows("More options").click()  # a nested toggle, which isn't the panel's
    ui.shows("Size")
    ui.shows("More options").click()
    page.frames(4)
    ui.shows("Filters are open.")
    page.press("escape")
    ui.shows("Filters are closed.")

    if page.native:
        page.run("document.body.style.paddingBlock = '2000px'; args[0].scrollIntoView(); scrollBy(0, -20);", button)
        button.click()
        page.frames()
        assert page.js("args[0].getBoundingClientRect().top", ui.find("group", "Filters")) > 20, "it flips off screen"
        page.press("escape")
        page.run("document.body.style.paddingBlock = '';")

    with in_a_low_dialog(page, ui):
        button.click()
        panel = ui.find("group", "Filters")
        if page.native:
            ui.beside(panel, button)
            assert page.run(LONG_CONTENT_FITS, panel), "it opens off the bottom"

    # A tall button that starts just above the middle has more room above it.
    page.run("args[0].style.cssText = 'position: fixed; top: calc(50% - 2px); height: 80px'", button)
    button.click()
    if page.native:
        assert page.run(LONG_CONTENT_FITS, ui.find("group", "Filters")), "it opens on the smaller side"
    page.press("escape")
    page.run("args[0].style.cssText = ''", button)


def check(page, ui):
    check_panel(page, ui)

    # Only React's panel picks the field to focus.
    button = ui.click("button", "Filters")
    sort = page.run(ADD_A_FIRST_FIELD, ui.find("group", "Filters"))
    ui.shows("Filters are open.")
    page.press("escape")  # the next render finds the new field
    ui.shows("Filters are closed.")
    button.click()
    ui.focused("combobox", "Sort")
    page.press("escape")
    page.run("args[0].remove()", sort)

    ui.shows("Filters are closed.")
    button.click()
    radios = page.run(START_WITH_RADIOS, ui.find("group", "Filters"))
    ui.shows("Filters are open.")
    page.press("escape")
    ui.shows("Filters are closed.")
    button.click()
    ui.shows("Filters are open.")
    assert not page.focused("[type=radio]:not(:checked)"), "focus is on a radio that isn't the choice"
    page.press("tab")
    ui.focused("radio", "Newest")
    page.press("escape")
    page.run("args[0].remove()", radios)
