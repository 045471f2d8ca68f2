from selenium.webdriver.common.actions.wheel_input import ScrollOrigin

NATIVE = "CSS.supports('scroll-snap-type: x mandatory')"
BREAK = {"observer.observe(view);": "observer.unobserve(view);"}
EXEMPT = dict.fromkeys(("twice", "late"), "The stack fills the window and owns its history, so a page has one.")
SHOWN = "$$('section').filter(view => !view.hidden).map(view => view.id).join()"
# A smooth scroll runs on within a pixel of its end, and would swallow the next gesture.
IS_STILL = """await (async () => {
  const {scrollLeft} = $('#stack');
  for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
  return $('#stack').scrollLeft === scrollLeft;
})()"""


def rests_on(page, *trail):
    page.wait(lambda: page.js(SHOWN) == ",".join(trail), f"the stack is {trail}")
    page.until("Math.abs($(args[0]).getBoundingClientRect().left) < 1", f"#{trail[-1]}")
    page.until("$$('section:not([inert])').map(view => view.id).join() === args[0]", trail[-1])
    page.until(IS_STILL)


def check(page):
    page.click("#settings a")
    rests_on(page, "settings", "display")
    assert page.focused("#display h1")
    page.press("tab", "enter")
    rests_on(page, "settings", "display", "text")
    page.actions().scroll_from_origin(ScrollOrigin.from_viewport(500, 300), -1000, 0).perform()
    rests_on(page, "settings", "display")
    assert page.js("location.search") == "?view=display" and page.focused("#display a")
    page.js("history.forward()")
    rests_on(page, "settings", "display", "text")
    page.js("history.go(-2)")
    rests_on(page, "settings")

    page.goto("/?view=text&from=mail")
    rests_on(page, "settings", "display", "text")
    entries = page.js("history.length")
    page.driver.refresh()
    rests_on(page, "settings", "display", "text")
    assert page.js("location.search") == "?view=text&from=mail"
    page.click("#text .back")
    rests_on(page, "settings", "display")
    assert page.js("[location.search, history.length]") == ["?view=display", entries]
    page.js("history.back()")
    rests_on(page, "settings")
    page.js("history.forward()")
    rests_on(page, "settings", "display")

    page.run("""
        document.body.insertAdjacentHTML('afterbegin', '<header style="height: 80px">Site</header>');
        scrollTo(0, 0);
    """)
    page.click("#display a")
    rests_on(page, "settings", "display", "text")
    assert page.js("scrollY") == 0, "the slide scrolled the page's header away"
    page.run("$('#text').insertAdjacentHTML('beforeend', '<a id=jump href=#low>Jump</a><p id=low>Low</p>')")
    page.click("#jump")
    page.until("location.hash === '#low'")
    assert not page.focused("#text h1"), "a link within the view sent focus back to its heading"

    page.goto("/?view=display")
    page.run("$('#stack').style.border = '2px solid'")
    page.click("#display .back")
    page.until("$('#display').hidden")

    page.run("""$('#settings').insertAdjacentHTML('beforeend',
        '<p style="margin-top: 3000px"><span style="position: absolute">New</span></p>')""")
    assert page.js("document.documentElement.scrollHeight") < 2000, "positioned text escapes its view"

    # Turning a phone sideways isn't a swipe.
    page.resize(500)
    page.goto("/?view=text")
    rests_on(page, "settings", "display", "text")
    page.resize(1100)
    page.until(IS_STILL)
    rests_on(page, "settings", "display", "text")
    assert page.js("location.search") == "?view=text"

    page.goto("/?view=display")
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>main { padding: 1rem }</style>')")
    rests_on(page, "settings", "display")
    page.run("$('#stack').scrollTo({left: 0})")  # a second wheel action moves nothing in WebKit
    rests_on(page, "settings")

    page.goto()
    page.run("document.dir = 'rtl'")
    page.click("#settings a")
    rests_on(page, "settings", "display")
    page.click("#display a")
    rests_on(page, "settings", "display", "text")
    page.click("#text .back")
    rests_on(page, "settings", "display")
    assert page.js("location.search") == "?view=display", "right to left, Back went up two levels"

    reload_after_a_fragment_link(page)
    return_to_the_second_of_two_links(page)
    arrow_past_the_start_of_a_field(page, "ltr", "abc", back="arrow_left", forward="arrow_right")
    arrow_past_the_start_of_a_field(page, "rtl", "אבג", back="arrow_right", forward="arrow_left")

    page.goto()
    page.run("document.body.style = 'display: flex; margin: 0'")
    assert page.rect("#stack")["width"] == page.rect("body")["width"], "it shrinks to its content in a flex row"

    page.goto()
    page.click("#settings a")
    rests_on(page, "settings", "display")
    page.run("$('#display').insertAdjacentHTML('beforeend', '<dialog>Reset?</dialog>'); $('dialog').showModal()")
    page.js("history.back()")
    rests_on(page, "settings")
    assert page.focused("#settings a"), "a dialog left open in the popped view blocks the page"

    page.run("$('#settings a').outerHTML = '<div popover><a href=?view=display>Display</a></div>'")
    page.run("$('[popover]').showPopover()")
    page.click("#settings a")
    rests_on(page, "settings", "display")
    assert not page.visible("[popover]"), "the parent's menu stays over the next view"
    page.js("history.back()")
    rests_on(page, "settings")
    assert page.focused("#settings h1"), "focus is lost when the link that was used is hidden"


def reload_after_a_fragment_link(page):
    page.goto("/?view=text")
    rests_on(page, "settings", "display", "text")
    page.run("$('#text').insertAdjacentHTML('beforeend', '<a id=jump href=#low>Jump</a><p id=low>Low</p>')")
    page.click("#jump")
    page.until("location.hash === '#low'")
    page.driver.refresh()
    rests_on(page, "settings", "display", "text")
    page.js("history.back()")
    page.until("!location.hash")
    assert page.js("location.search") == "?view=text", "the reload added the ancestors again"


def return_to_the_second_of_two_links(page):
    page.goto()
    page.run("$('#settings').insertAdjacentHTML('beforeend', '<p><a id=again href=?view=display>Screen</a></p>')")
    page.click("#again")
    rests_on(page, "settings", "display")
    page.click("#display .back")
    rests_on(page, "settings")
    assert page.focused("#again")


def arrow_past_the_start_of_a_field(page, direction, text, back, forward):
    page.goto()
    page.run("document.dir = args[0]", direction)
    page.run("$('#display').insertAdjacentHTML('beforeend', '<input aria-label=Name>')")
    page.click("#settings a")
    rests_on(page, "settings", "display")
    page.run("$('input').value = args[0]; $('input').focus(); $('input').setSelectionRange(0, 0)", text)
    page.press(forward)
    assert page.js("$('input').selectionEnd") == 1, "the caret is stuck"
    page.press(back, back, back)
    page.until(IS_STILL)
    rests_on(page, "settings", "display")
    assert page.js("$('input').selectionEnd") == 0
