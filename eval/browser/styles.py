"""Change the conditions that an example's CSS runs under."""

from .page import Page


def without(page: Page, syntax: str) -> None:
    """Misspell `syntax` throughout the stylesheet, so that an engine that has it takes an older one's path."""
    assert page.js("$('style').textContent.includes(args[0])", syntax), f"the stylesheet has no {syntax}"
    page.run("$('style').textContent = $('style').textContent.replaceAll(args[0], 'unknown-' + args[0]);", syntax)
    page.frames()


def emulate(page: Page, feature: str, value: str) -> None:
    """Set one media feature, such as `prefers-contrast`, and clear any other. Chromium only."""
    page.cdp("Emulation.setEmulatedMedia", features=[{"name": feature, "value": value}])
    page.until("matchMedia(args[0]).matches", f"({feature}: {value})")


def restyle(page: Page, selector: str, name: str, value: str) -> None:
    page.run("$(args[0]).style.setProperty(args[1], args[2]);", selector, name, value)
    page.frames()


def flex_row_widths(page: Page, selector: str) -> dict[str, int]:
    """The element's width in a 500 px flex row, beside long text and beside a 240 px sidebar."""
    neighbours = {
        "beside text": f"content: '{'Some words. ' * 60}'",
        "beside a sidebar": "content: ''; flex: 0 0 240px",
    }
    widths = {}
    for name, neighbour in neighbours.items():
        # Styled in place, since moving an element would reload a frame or reconnect a custom element.
        rules = f"""[data-row] {{ display: flex; inline-size: 500px; }} [data-row]::before {{ {neighbour} }}
            [data-row] > :not({selector}), [data-row] > {selector} ~ * {{ display: none; }}"""
        page.run(
            """$(args[0]).parentElement.toggleAttribute('data-row', true);
            document.head.append(Object.assign(document.createElement('style'), {id: 'row', textContent: args[1]}));""",
            selector,
            rules,
        )
        page.frames()
        widths[name] = round(page.rect(selector)["width"])
        page.run("$('#row').remove(); $('[data-row]').removeAttribute('data-row');")
    page.frames()
    return widths


def click_then_shift(page: Page, button: str) -> None:
    """Click a button, then move it with no scroll or resize that a script could hear."""
    page.run("document.body.style.cssText = 'height: 100vh; box-sizing: border-box; padding-top: 200px'")
    page.click(button)
    page.frames(4)
    restyle(page, "body", "padding-top", "280px")
