import uuid

NATIVE = "'randomUUID' in crypto"
BREAK = {"crypto.randomUUID?.() ?? uuidFromRandomBytes()": "crypto.randomUUID()"}


def check(page):
    page.click(".ticket button")
    first = page.text("output")
    page.run("delete Crypto.prototype.randomUUID")  # as on a page served over HTTP
    page.click(".ticket button")
    second = page.text("output")
    assert first != second
    assert all(str(uuid.UUID(text)) == text and uuid.UUID(text).version == 4 for text in (first, second))
    page.run("$('.ticket').insertAdjacentHTML('beforeend', '<button id=other>Search</button><input aria-label=Query>')")
    page.click("#other")
    assert page.js("$('input').value") == ""
