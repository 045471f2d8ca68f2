CONFIRM = (
    "args[0].dispatchEvent(new KeyboardEvent('keydown', {key: 'Enter', bubbles: true, cancelable: true, ...args[1]}))"
)


def check(page, ui):
    field = ui.click("textbox", "Message")
    page.press("enter")
    field.send_keys("one")
    for candidate in ({"isComposing": True}, {"keyCode": 229}):
        assert page.js(CONFIRM, field, candidate), "the Enter that confirms a word sent the message"
    page.press("shift+enter", *"two", "enter")
    ui.count(1, "listitem")
    assert ui.find("listitem").get_property("textContent") == "one\ntwo"
    assert field.get_property("value") == ""

    field.send_keys("w" * 150)
    page.press("enter")
    ui.count(2, "listitem")
    assert page.js("args[0].scrollWidth <= args[0].clientWidth", ui.find("list")), "a long word overflows"
