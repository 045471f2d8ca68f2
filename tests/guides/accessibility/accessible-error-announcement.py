NATIVE = "CSS.supports('selector(:user-invalid)')"
BREAK = {"target.matches(':user-invalid') || ": ""}
ADD_RADIOS = """
const radio = value => `<label><input type="radio" name="plan" value="${value}" required
  aria-describedby="plan-error" data-error="Choose a plan."> ${value}</label>`;
$('button').insertAdjacentHTML('beforebegin', radio('free') + radio('pro') + '<p id="plan-error"></p>');
"""
CLOSE_IN_DIALOG = """
const dialog = document.body.appendChild(document.createElement('dialog'));
dialog.append($('form'));
const opener = Object.assign(document.createElement('button'), {textContent: 'Open'});
document.body.appendChild(opener).focus();
dialog.showModal();
dialog.close();
"""
# A clone has no listeners, so the example's script starts afresh on it.
RENDER_WITH_SERVER_ERROR = """
$('form').replaceWith($('form').cloneNode(true));
Object.assign($('#email'), {value: 'ada@example.co', ariaInvalid: 'true'});
$('#email-error').textContent = 'That address is taken.';
const script = $('script[type=module]');
new Function(script.src ? await (await fetch(script.src)).text() : script.textContent)();
"""


def states(page):
    return page.js("$$('input').map(field => field.ariaInvalid)")


def check(page):
    page.press("tab")
    assert states(page) == ["false", "false"]
    page.press("tab")
    assert states(page) == ["true", "false"], "a field left blank is reported"
    page.js("$('form').reset()")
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

    page.run(ADD_RADIOS + "$('form').requestSubmit()")
    assert page.text("#plan-error") == "Choose a plan."
    page.click("[value=pro]")
    assert states(page)[2:] == ["false", "false"] and page.text("#plan-error") == ""

    on_light = page.style(".error", "color")
    page.run("$('html').style.cssText = 'color-scheme: dark'")
    assert page.style(".error", "color") != on_light
    page.run("$('html').style.cssText = ''")

    page.goto()
    page.run(CLOSE_IN_DIALOG)
    page.frames()
    page.run("$('dialog').showModal()")
    assert states(page) == ["false", "false"], "closing a dialog reports nothing"

    page.goto()
    page.run(RENDER_WITH_SERVER_ERROR)
    page.type("#name", "Ada")
    assert states(page) == ["false", "true"] and page.text("#email-error") == "That address is taken."
    page.type("#email", "m")
    assert states(page) == ["false", "false"] and page.text("#email-error") == ""

    page.run("Object.assign($('#name'), {type: 'date', required: false}).focus()")
    page.press("1")
    page.js("$('button').focus()")
    assert states(page) == ["true", "false"], "a half-typed date is reported"

    page.run("$('label').hidden = $('#name').hidden = true")
    assert page.style("label", "display") == "none"

    page.goto()
    page.click("#name")
    page.click("[for=name]")
    assert page.text("#name-error") == "", "a click on its own label reports the field"

    page.goto()
    page.run("""
        $('#email-error').id = 'signup-email-error';
        $('#email').setAttribute('aria-describedby', 'signup-email-error hint');
        $('form').insertAdjacentHTML('afterend', '<p id=hint>Work address</p><p id=email-error></p>');
    """)
    page.type("#email", "ada")
    page.press("tab")
    assert page.text("#signup-email-error") and not page.text("#email-error"), "another form's message is filled"

    page.type("#email", "@example.com")
    page.run("$('form').reset()")  # as after sending with Enter
    page.press("tab")
    assert states(page) == ["false", "false"], "a form that was just reset is reported"
    page.press("shift+tab", "tab")
    assert states(page) == ["false", "true"]

    page.goto()
    page.run(RENDER_WITH_SERVER_ERROR)
    page.click("#email")
    page.press("tab")
    assert page.text("#email-error") == "That address is taken."
    page.type("#email", "@")
    page.press("tab")
    assert page.text("#email-error").startswith("Enter an email"), "the server's error outlives an edit"

    page.run("$('form').insertAdjacentHTML('beforeend', '<input type=checkbox onchange=\"email.disabled = true\">')")
    page.click("[type=checkbox]")
    assert page.text("#email-error") == "", "a disabled field stays in error"

    page.goto()
    page.run("Object.assign($('#name'), {type: 'date', required: false})")
    for key, invalid in (("1", "true"), ("backspace", "false")):
        page.click("[for=name]")
        page.press(key)
        page.js("$('button').focus()")
        assert states(page)[0] == invalid, "an optional date is in error only while half typed"

    page.goto()
    page.run("const more = document.createElement('details'); $('#name').before(more); more.append($('#name'))")
    page.click("button")
    assert page.focused("#name"), "a bad field stays shut in its details"
    page.run("$('#name').hidden = true")
    page.click("button")
    assert page.focused("#email"), "a hidden field keeps focus from the next error"

    page.goto()
    page.run("$('#name').outerHTML = `<details><details>${$('#name').outerHTML}</details></details>`")
    page.click("button")
    assert page.focused("#name"), "a bad field stays shut in the outer details"
