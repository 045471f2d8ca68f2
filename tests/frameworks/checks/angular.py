"""The Angular guide shows the same panel as React's."""

import runpy

from eval.frameworks.cases import check_path

panel = runpy.run_path(str(check_path("react")))
NATIVE, ABSENT = panel["NATIVE"], panel["ABSENT"]


def check(page, ui):
    panel["check_panel"](page, ui)

    # A tall button that starts just above the middle has more room above it.
    button = ui.find("button", "Filters")
    page.run("args[0].style.cssText = 'position: fixed; top: calc(50% - 2px); height: 80px'", button)
    button.click()
    if page.native:
        assert page.run(panel["LONG_CONTENT_FITS"], ui.find("group", "Filters")), "it opens on the smaller side"
    page.press("escape")
    page.run("args[0].style.cssText = ''", button)
