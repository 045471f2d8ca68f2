NATIVE = "'commandForElement' in HTMLButtonElement.prototype"
BREAK = {'command="--flip"': 'command="flip"', 'command="show-modal"': 'command="show"'}


def check(page):
    page.run("$('button').onclick = event => event.stopPropagation()")  # as in a clickable row
    page.press("tab", "enter")
    page.until("$('#terms').matches(':modal')")
    page.axe()
    page.click("[value=accepted]")
    page.until("!$('#terms').open && $('#terms').returnValue === 'accepted'")
    assert page.focused("[command=show-modal]")

    page.run("""
        $('[value=accepted]').setAttribute('command', 'request-close');
        $('#terms').addEventListener('cancel', event => event.preventDefault(), {once: true});
    """)
    page.press("enter")
    page.until("$('#terms').open")
    for still_open in (True, False):
        page.click("[value=accepted]")
        page.run("await new Promise(done => setTimeout(done))")  # the fallback acts in a timer
        assert page.visible("#terms") == still_open

    for shown in (True, False):
        page.click("[commandfor=help]")
        assert page.visible("#help") == shown
    page.click("[commandfor=photo]")
    page.until("$('.flipped')")
    assert page.style("#photo", "scale") == "-1 1" and page.js("$('[commandfor=photo]').ariaPressed") == "true"

    page.run("""document.body.insertAdjacentHTML('beforeend',
      '<button type="button" id="late" commandfor="help" command="toggle-popover">More help</button>')""")
    page.click("[commandfor=help]")
    for shown in (False, True):
        page.click("#late")
        assert page.visible("#help") == shown

    page.press("escape")
    page.until("!$(':popover-open')")
    page.run("$('#late').remove()")
    page.run("""document.body.insertAdjacentHTML('beforeend',
      '<button type="button" id="custom" commandfor="help" command="--refresh-popover">Refresh</button>')""")
    page.click("#custom")
    assert not page.visible("#help"), "a custom command only fires an event"
