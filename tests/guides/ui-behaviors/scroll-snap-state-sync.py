NATIVE = "'onscrollsnapchange' in window"
BREAK = {"'scrollsnapchanging'": "'never'"}


def touch(page, kind, *points):
    page.cdp("Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": x, "y": 100} for x in points])


def check(page):
    assert page.text("#caption") == "Hall, 1 of 3"
    page.click("#dots button:last-child")
    page.until("$('#caption').textContent === 'Garden, 3 of 3'")
    assert page.text("[aria-current=true]") == page.text(".pending") == "Garden"
    page.until("$('#rooms').scrollLeft > 767")
    # A script that starts after the scroll position was restored.
    assert page.run("await import('/example.js?late'); return $('#caption').textContent") == "Garden, 3 of 3"

    if page.engine == "chromium":
        touch(page, "touchStart", 30)
        for x in range(80, 381, 50):
            touch(page, "touchMove", x)
        page.until("$('.pending').textContent === 'Kitchen'")
        assert page.text("#caption") == "Garden, 3 of 3"
        touch(page, "touchCancel")
    else:
        page.run("$('#rooms').focus()")
        page.press("arrow_left")
    page.until("$('#caption').textContent === 'Kitchen, 2 of 3'")

    page.run("for (const image of $$('img')) image.height = 900")
    assert page.rect("img")["height"] == 288, "a height attribute doesn't override the ratio"
    assert page.js("$$('#dots button').every(dot => dot.type === 'button')"), "a dot would submit a form around it"

    page.goto("/?linked")
    page.run("""
      $('#rooms').innerHTML = $$('img').map(image => `<a href="/room">${image.outerHTML}</a>`).join('');
      for (const old of [$('#rooms'), $('#dots')]) old.replaceWith(old.cloneNode(true));  // without listeners
      await import('/example.js?again');
    """)
    page.click("#dots button:last-child")
    page.until("$('#caption').textContent === 'Garden, 3 of 3' && $('#rooms').scrollLeft > 767")

    page.run("$('#rooms > :nth-child(2)').textContent = 'No picture yet'")
    page.click("#dots button:nth-child(2)")
    page.until("$('#caption').textContent === 'Slide, 2 of 3'")

    page.goto("/?interrupted")
    page.run("""
      for (const [type, slide] of [['scrollsnapchanging', $('img + img')], ['scrollsnapchange', $('img')]]) {
        $('#rooms').dispatchEvent(Object.assign(new Event(type), {snapTargetInline: slide}));
      }
    """)
    assert page.text(".pending") == "Hall", "committing the same slide left another dot lit"

    page.goto("/?drawer")
    page.run("""
      document.body.style.overflowX = 'hidden';
      document.body.insertAdjacentHTML('beforeend', '<p style="position: absolute; left: 100%; width: 300px">Menu</p>');
      $('#rooms').style.marginLeft = 'auto';
    """)
    page.click("#dots button:last-child")
    page.until("$('#caption').textContent === 'Garden, 3 of 3' && $('#rooms').scrollLeft > 767")
    assert page.js("scrollX") == 0, "a dot shifted the page towards an off-canvas drawer"

    page.run("""
      $('#rooms').parentNode.addEventListener('scrollsnapchange', event => event.stopPropagation(), {capture: true});
    """)
    page.click("#dots button")
    page.until("Math.abs($('#rooms').scrollLeft) < 1")
    page.click("#dots button")
    page.until("$('#caption').textContent === 'Hall, 1 of 3'")  # though the snap event was lost

    page.goto("/?labels")
    page.run("""
      $('#rooms').insertAdjacentHTML('beforeend', '<a href="/room"><span style="position: absolute">Book</span></a>');
    """)
    assert page.js("document.documentElement.scrollWidth <= innerWidth"), "a slide's hidden label widened the page"
