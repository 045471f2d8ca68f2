NATIVE = "CSS.supports('overflow-anchor', 'auto')"
BREAK = {"sizes.observe(document.querySelector('#content'));": ""}
AT_END = "$('#chat').scrollTop > 0 && $('#chat').scrollHeight - $('#chat').clientHeight - $('#chat').scrollTop < 2"
STREAM = """for (let i = 0; i < 5; i++) {
  $('#log').insertAdjacentHTML('beforeend', '<p>Incoming</p>'.repeat(4));
  await new Promise(requestAnimationFrame);
}"""
REPLACE_OLDEST = """for (let i = 0; i < 5; i++) {
  $('#log').insertAdjacentHTML('beforeend', '<p>Incoming</p>');
  $('#log').firstChild.remove();
  await new Promise(requestAnimationFrame);
}"""

REPLACE_INDICATOR = """$('#log').lastChild.remove();
$('#log').offsetHeight;  // a layout in between clamps scrollTop
$('#log').insertAdjacentHTML('beforeend', '<p>Reply</p>'.repeat(3));"""
REPLACE_INSIDE_MESSAGE = """const message = $('#log').lastChild;
message.replaceChildren();
message.offsetHeight;
message.append(' more'.repeat(200));"""
MEASURE_COMPOSER = """$('#chat').style.blockSize = '20rem';  // as when an auto-sized field shrinks to be measured
$('#chat').offsetHeight;
$('#chat').style.blockSize = '';
$('input').dispatchEvent(new Event('input', {bubbles: true}));"""
GROW_ON_END = """addEventListener('keydown', () => $('#log').lastChild.append(' more'.repeat(400)), {once: true});
$('#chat').focus();"""
GROW_AFTER_INPUT = """const before = $('#chat').scrollTop;
$('#chat').dispatchEvent(Object.assign(new Event(args[0]), {deltaY: -1}));
$('#log').insertAdjacentHTML('beforeend', '<p>Incoming</p>');
await null;  // mutation observers run first
return $('#chat').scrollTop - before;"""


def check(page):
    page.frames()
    page.run(STREAM)
    page.until(AT_END)
    page.run(REPLACE_OLDEST)
    page.frames()
    page.until(AT_END)
    page.run("$('#log').lastChild.append(' more'.repeat(200))")
    page.until(AT_END)
    page.run("$('#log').style.paddingBlockEnd = '60px'")  # growth with no new node, as when an image loads
    page.until(AT_END)

    for shrink_and_grow in (REPLACE_INDICATOR, REPLACE_INSIDE_MESSAGE, MEASURE_COMPOSER):
        page.run(shrink_and_grow)
        page.frames()
        page.until(AT_END)

    assert page.run(GROW_AFTER_INPUT, "wheel") == 0, "following stops before the wheel's scroll has begun"
    page.until(AT_END)  # that wheel scrolled nothing, as over a code block
    page.run("$('#chat').scrollTop = 50")
    page.until("!$('#latest').hidden")
    page.run(GROW_ON_END)
    page.press("end")
    page.run(STREAM)
    page.until(AT_END)

    for top in (100, 0):
        page.run("$('#chat').scrollTop = args[0]", top)
        page.until("!$('#latest').hidden")
        page.frames()
        reading = page.rect("#log p")["top"]
        page.run(STREAM)
        page.click("#earlier")
        page.frames()
        assert abs(page.rect("#log p")["top"] - reading) < 1.5
    assert page.js("$$('#history p').length") == 4

    page.click("#latest")
    page.until(AT_END)
    page.run("$('#chat').scrollTop = 50")
    page.type("input", "<b>Thanks</b>")
    page.press("enter")
    page.until(f"{AT_END} && $('#log').lastChild.textContent === '<b>Thanks</b>'")
    page.run("$('#log').lastChild.append('x'.repeat(500))")
    assert page.js("$('#chat').scrollWidth === $('#chat').clientWidth")
    # A positioned label, as for screen readers, must not stretch the page.
    page.run("$('#log').insertAdjacentHTML('beforeend', '<i style=\"position: absolute; margin-top: 9000px\">x</i>')")
    assert page.js("document.documentElement.scrollHeight") < 9000

    page.run("$('#chat').scrollTop = 0")
    page.until("!$('#latest').hidden")
    page.run("$('#history').replaceChildren(); $('#log').replaceChildren()")
    page.until("$('#latest').hidden")
    page.run("$('#chat').style.cssText += 'display: flex; flex-direction: column'")
    page.run("$('#content').style.minHeight = '100%'")
    page.run(STREAM)
    page.frames()
    page.run("$('#log').lastChild.style.height = '200px'")
    page.until(AT_END)

    for event in ("keydown", "pointerdown", "touchmove"):
        assert page.run(GROW_AFTER_INPUT, event) == 0, f"following cancels the scroll that {event} starts"
        page.until(AT_END)

    page.run("""const text = $('#log').lastChild.firstChild;
        text.data = 'word '.repeat(400);
        for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
        await new Promise(setTimeout);  // outside a frame, so that the scroll event comes first
        text.data = '';
        $('#log').offsetHeight;
        text.data = 'word '.repeat(800);""")
    page.frames()
    page.until(AT_END)

    page.run("$('#log').insertAdjacentHTML('beforeend', args[0])", f"<details><summary>Why</summary>{'<p>So' * 30}")
    page.until(AT_END)
    page.run("$('summary').click()")
    page.frames(4)
    assert page.rect("summary")["top"] > page.rect("#chat")["top"], "opening a section scrolled past its start"
    page.run("$('summary').click()")
    page.until("$('#latest').hidden")

    page.run("$('#chat').scrollTop = 0")
    page.until("!$('#latest').hidden")
    page.run("$('#latest').focus(); $('#chat').scrollTop = $('#chat').scrollHeight")
    page.until("$('#latest').hidden")
    assert page.focused("#chat"), "the jump button dropped focus as it hid"
