NATIVE = "CSS.supports('scroll-axis-lock', 'none')"
BREAK = {"scroll-axis-lock: none;": ""}


def touch(page, kind, *points):
    page.cdp("Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": x, "y": y} for x, y in points])


def check(page):
    page.drag("#plan", -100, -50)
    page.until("$('#plan').scrollLeft === 100 && $('#plan').scrollTop === 50")

    if page.native and page.engine == "chromium":
        touch(page, "touchStart", (200, 280))
        for step in range(1, 9):
            touch(page, "touchMove", (200 - 4 * step, 280 - 30 * step))
        page.until("$('#plan').scrollTop > 250")
        assert page.js("$('#plan').scrollLeft") > 120
        touch(page, "touchCancel")

    left = page.js("$('#plan').scrollLeft")
    page.run("$('#plan').focus()")
    page.press("arrow_right")
    page.until("$('#plan').scrollLeft > args[0] + 10", left)

    page.goto()
    page.run("""
        $('#plan').innerHTML = '<div><button onclick="window.chosen = true">Room</button></div>';
        await import(location.origin + '/example.js?again');
    """)
    page.click("button")
    assert page.js("window.chosen"), "the drag takes a marker's click"

    page.goto()
    page.run("document.body.prepend('Plan'); getSelection().selectAllChildren(document.body)")
    page.drag("#plan", -100, -100)
    assert page.js("$('#plan').scrollLeft") > 90, "the selection was dragged instead"

    page.goto()
    page.run("$('#plan').scrollTo(800, 800)")
    page.drag("#plan", 400, 0)  # ends outside the box
    assert page.js("[$('#plan').scrollLeft, getSelection().isCollapsed]") == [400, True]

    page.run("""
        const main = document.createElement('main');
        main.append($('#plan'));
        document.body.append(main);
        document.body.style = 'display: grid; width: 320px';
    """)
    assert page.rect("#plan")["width"] == 320, "the image widened the page"

    page.goto()
    page.run("""
        $('#plan').innerHTML = `<div><details><summary>Cafe</summary></details>
          <img src=floor.png alt=Plan usemap=#rooms>
          <map name=rooms><area shape=default href=#room alt=Room></map></div>`;
        await $('img').decode();
        await import(location.origin + '/example.js?again');
    """)
    page.click("summary")
    assert page.js("$('details').open"), "the drag takes a summary's click"
    image = page.rect("img")
    page.click_at(int(image["left"]) + 20, int(image["top"]) + 20)
    page.until("location.hash === '#room'")

    page.run("$('#plan').innerHTML = '<div style=overflow:hidden><img src=floor.png alt=Plan height=1800></div>'")
    assert page.js("$('#plan').scrollHeight") == 1800, "a wrapper that clips is squashed to the box's height"
