NATIVE = "'onbeforematch' in document.body"
EXEMPT = {
    "flex-row": "The collapsed section is meant to take no room.",
    "feature-off": "The fallback starts expanded, so the link has nothing left to reveal.",
}
BREAK = {"terms.hidden = open ? false : 'until-found';": "terms.hidden = !open;"}
EXPANDED = "$('#toggle').ariaExpanded === 'true' && $('#terms').offsetHeight > 50"


def check(page):
    assert page.js("$('#toggle').type") == "button", "it would submit a form around it"
    assert page.rect("#terms")["height"] == 0
    page.press("tab", "tab", "enter")
    assert page.js(EXPANDED)
    page.press("enter")
    assert page.rect("#terms")["height"] == 0 and page.js("$('#toggle').ariaExpanded") == "false"
    page.click("[href='#batteries']")
    page.until(EXPANDED)
    page.goto("/?again#batteries")
    page.until(EXPANDED)
