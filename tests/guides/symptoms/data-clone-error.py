NATIVE = "'structuredClone' in window"
BREAK = {"tags: [...tags]": "tags"}


def check(page):
    page.click(".draft button")
    page.until("$('output').value === `Version 1, from ${new Date().getFullYear()}`")
