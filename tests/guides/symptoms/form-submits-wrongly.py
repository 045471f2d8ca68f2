NATIVE = "'requestSubmit' in HTMLFormElement.prototype"
BREAK = {'<button type="button" class': "<button class"}


def check(page):
    page.type("[name=note]", "hot")
    page.press("enter")
    page.until("$('output').value === 'order: olives, basil (hot)'")
    page.click(".clear-note")
    page.click("[value=save]")
    page.until("$('output').value === 'save: olives, basil ()'")
    page.run("$('output').insertAdjacentHTML('beforebegin', '<button id=plain>Order now</button>')")
    page.click("#plain")
    page.until("$('output').value === 'order: olives, basil ()'")
