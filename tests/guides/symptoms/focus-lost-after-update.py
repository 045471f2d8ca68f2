NATIVE = "true"
BREAK = {"item.contains(document.activeElement)": "false"}
FILTERED_OUT = "<li hidden>Kobe <button class=remove-place>Remove</button></li>"


def check(page):
    page.run("$('li:last-child').insertAdjacentHTML('beforebegin', args[0])", FILTERED_OUT)
    page.run("$('[aria-label$=Lima]').focus()")
    for next_focus in ("[aria-label$=Pune]", "[aria-label$=Oslo]", ".saved h2"):
        page.press("enter")
        assert page.focused(next_focus)
