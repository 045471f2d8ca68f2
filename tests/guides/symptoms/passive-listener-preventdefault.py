NATIVE = "true"
BREAK = {"}, { passive: false });": "}, { passive: true });"}
WHEEL = """$('.plan').dispatchEvent(new WheelEvent('wheel', {
  ctrlKey: args[0], deltaY: args[1], bubbles: true, cancelable: true,
}))"""


def check(page):
    assert page.js(WHEEL, False, -120), "the wheel alone was cancelled"
    assert not page.js(WHEEL, True, -120), "the zoom gesture wasn't cancelled"
    assert page.style(".plan", "transform").startswith("matrix(1.1,")
    page.js(WHEEL, True, -1)
    assert page.style(".plan", "transform").startswith("matrix(1.11,"), "a slight pinch zoomed a whole step"
    page.run("$('zoom-plan').insertAdjacentHTML('afterbegin', '<label><input type=checkbox> Grid</label>')")
    page.run("$('[type=range]').value = 2; dispatchEvent(new Event('pageshow'))")  # as on going back
    assert page.style(".plan", "transform").startswith("matrix(2,")

    page.goto()
    page.run("customElements.define = () => {}; $('[type=range]').value = 3; await import('/example.js?late')")
    assert page.style(".plan", "transform").startswith("matrix(3,"), "a late script misses pageshow"

    page.run("const form = document.createElement('form'); $('zoom-plan').before(form); form.append($('zoom-plan'))")
    page.run("$('form').reset(); $('.plan').style.height = '300px'")
    page.wait(lambda: page.style(".plan", "transform").startswith("matrix(1,"), "the plan to follow a reset")
    assert page.rect(".plan")["bottom"] <= page.rect(".plan-view")["bottom"], "a tall plan is cut off before any zoom"

    page.run("""document.body.insertAdjacentHTML('afterbegin', `<zoom-plan>
        <input type=range min=1 max=3 value=2 aria-label=Zoom><div class=plan-view><div class=plan>Loft</div></div>
        </zoom-plan>`)""")
    assert page.style(".plan", "transform").startswith("matrix(2,"), "a plan added later ignores its slider"
    page.run("document.body.appendChild(document.createElement('zoom-plan')).remove()")  # empty, it must not throw
    page.run("document.body.appendChild(document.createElement('zoom-plan')).draw()")

    page.run("$('[type=range]').disabled = true")
    page.js(WHEEL, True, -120)
    assert page.style(".plan", "transform").startswith("matrix(2,"), "the wheel moved a disabled slider"
    page.run("$('zoom-plan').hidden = true")
    assert not page.visible("zoom-plan")

    page.goto()
    page.run("$('[type=range]').addEventListener('input', ({target}) => { document.title = target.value; })")
    page.js(WHEEL, True, -120)
    assert page.js("document.title") == "1.1", "the slider's listeners miss a wheel zoom"
