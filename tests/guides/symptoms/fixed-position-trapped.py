NATIVE = "CSS.supports('backdrop-filter', 'blur(1px)')"
BREAK = {"position: sticky; top: 0;": "position: sticky; top: 0; backdrop-filter: blur(8px);"}


def check(page):
    assert abs(page.js("document.documentElement.clientHeight") - page.rect(".chat-link")["bottom"] - 16) < 2
    if page.native:
        assert page.style(".glass-bar", "backdrop-filter", "::before") == "blur(8px)"
