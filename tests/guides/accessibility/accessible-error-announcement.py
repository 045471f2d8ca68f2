NATIVE = "CSS.supports('selector(:user-invalid)')"
BREAK = {"matches(':user-invalid')": "matches(':invalid')"}


def states(page):
    return page.js("$$('input').map(field => field.ariaInvalid)")


def check(page):
    page.press("tab", "tab", "tab")
    assert states(page) == ["false", "false"]
    page.type("#email", "ada")
    assert states(page) == ["false", "false"]
    page.press("tab")
    assert states(page) == ["false", "true"]
    assert page.text("#email-error").startswith("Enter an email")
    page.press("enter")
    assert states(page) == ["true", "true"]
    assert page.focused("#name")
    page.axe()
    page.type("#email", "@example.com")
    assert states(page) == ["true", "false"]
    assert page.text("#email-error") == ""
    page.js("$('form').reset()")
    assert states(page) == ["false", "false"]
