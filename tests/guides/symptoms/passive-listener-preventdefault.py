NATIVE = "true"
BREAK = {"}, { passive: false });": "}, { passive: true });"}
WHEEL = (
    "$('.plan').dispatchEvent(new WheelEvent('wheel', {deltaY: -1, ctrlKey: args[0], bubbles: true, cancelable: true}))"
)


def check(page):
    assert page.js(WHEEL, False), "the wheel alone was cancelled"
    assert not page.js(WHEEL, True), "the zoom gesture wasn't cancelled"
    assert page.style(".plan", "transform").startswith("matrix(1.1,")
