NATIVE = "'structuredClone' in window"
BREAK = {"tags: [...tags]": "tags"}


def check(page):
    page.click(".draft button")
    page.until("$('output').value === `Version 1, from ${new Date().getFullYear()}`")
    page.run("$('.draft').insertAdjacentHTML('beforeend', '<button id=other>Search</button><input aria-label=Query>')")
    page.click("#other")
    assert page.js("$('input').value") == ""
