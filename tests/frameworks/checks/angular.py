"""The Angular guide shows the same panel as React's."""

import runpy

from eval.frameworks.cases import check_path

panel = runpy.run_path(str(check_path("react")))
NATIVE, ABSENT = panel["NATIVE"], panel["ABSENT"]
LONG_CONTENT_FITS = """
const filler = args[0].appendChild(document.createElement('div'));
filler.style.height = '200vh';
for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
const {top, bottom} = args[0].getBoundingClientRect();
filler.remove();
return top >= -1 && bottom <= innerHeight + 1;
"""


def check(page, ui):
    panel["check"](page, ui)
    if page.native:
        ui.click("button", "Filters")
        assert page.run(LONG_CONTENT_FITS, ui.find("group", "Filters"))
        page.press("escape")
        ui.shows("Filters are closed.")
