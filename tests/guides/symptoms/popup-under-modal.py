NATIVE = "'showPopover' in HTMLElement.prototype"
BREAK = {"trigger.closest('dialog[open]') ?? document.body;": "document.body;"}


def check(page):
    page.run("$('.edit-note').insertAdjacentHTML('afterend', '<span>Draft</span>')")
    page.click(".edit-note")
    page.click(".archive-note")
    box = page.rect(".undo-notice")
    page.click_at(int(box["left"]) + 10, int(box["top"]) + 10)
    page.until("$('[role=status]').textContent === 'Restored.'")
    assert page.focused(".archive-note")
    page.click(".archive-note")
    page.click("[method=dialog] button")
    page.until("!$('.undo-notice')")
    page.run("$('.archive-note').click()")  # as an action that ends after its dialog has closed
    assert page.visible(".undo-notice")
