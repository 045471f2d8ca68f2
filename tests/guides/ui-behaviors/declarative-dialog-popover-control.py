NATIVE = "'commandForElement' in HTMLButtonElement.prototype"
BREAK = {'command="--flip"': 'command="flip"', 'command="show-modal"': 'command="show"'}


def check(page):
    page.press("tab", "enter")
    assert page.js("$('#terms').matches(':modal')")
    page.axe()
    page.click("[value=accepted]")
    assert page.js("[$('#terms').open, $('#terms').returnValue]") == [False, "accepted"]
    assert page.focused("[command=show-modal]")

    page.run("""
        $('[value=accepted]').setAttribute('command', 'request-close');
        $('#terms').addEventListener('cancel', event => event.preventDefault(), {once: true});
    """)
    page.press("enter")
    for still_open in (True, False):
        page.click("[value=accepted]")
        assert page.visible("#terms") == still_open

    for shown in (True, False):
        page.click("[commandfor=help]")
        assert page.visible("#help") == shown
    page.click("[commandfor=photo]")
    assert page.style("#photo", "scale") == "-1 1" and page.js("$('[commandfor=photo]').ariaPressed") == "true"

    page.run("""document.body.insertAdjacentHTML('beforeend',
      '<button type="button" id="late" commandfor="help" command="toggle-popover">More help</button>')""")
    page.click("[commandfor=help]")
    for shown in (False, True):
        page.click("#late")
        assert page.visible("#help") == shown
