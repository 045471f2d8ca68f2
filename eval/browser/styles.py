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
