NATIVE = "true"
BREAK = {"item.contains(document.activeElement)": "false"}


def check(page):
    page.run("$('[aria-label$=Lima]').focus()")
    for next_focus in ("[aria-label$=Pune]", "[aria-label$=Oslo]", ".saved h2"):
        page.press("enter")
        assert page.focused(next_focus)
