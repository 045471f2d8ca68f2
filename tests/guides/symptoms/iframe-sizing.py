NATIVE = "'ResizeObserver' in window"
BREAK = {"root.getBoundingClientRect().height": "root.scrollHeight"}
TOGGLE = "$('iframe').contentDocument.querySelector('summary').click()"


def check(page):
    page.until("$('iframe').contentDocument.title === 'Booking form'")
    page.until("$('iframe').offsetHeight < 100")
    page.run(TOGGLE)
    page.until("$('iframe').offsetHeight > 320")
    page.run(TOGGLE)
    page.until("$('iframe').offsetHeight < 100")
