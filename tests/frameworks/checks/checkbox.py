STATES = "args[0].map(box => box.indeterminate ? 'mixed' : box.checked ? 'on' : 'off').join(' ') === args[1]"


def check(page, ui):
    boxes = ui.all("checkbox")
    page.until(STATES, boxes, "mixed on off")
    ui.click("checkbox", "Every channel")
    page.until(STATES, boxes, "on on on")
    ui.click("checkbox", "Email")
    page.until(STATES, boxes, "mixed off on")
    ui.focus("checkbox", "Text message")
    page.press("space")
    page.until(STATES, boxes, "off off off")
