from eval.browser.pixels import painted

NATIVE = "'position' in HTMLProgressElement.prototype"
BREAK = {"Object.assign(bar, { max: total, value: loaded })": "Object.assign(bar, { value: loaded })"}


def filled(page):
    bar = painted(page, "progress")
    return sum(bar.getpixel((x, bar.height // 2)) == (37, 99, 235) for x in range(bar.width)) / bar.width


def show(page, loaded, total):
    page.run("(await import('/example.js')).showProgress(...args)", loaded, total)


def check(page):
    show(page, 50, 200)
    page.wait(lambda: abs(filled(page) - 0.25) < 0.02, "a quarter filled")
    assert page.text("#percent") == "25%"
    show(page, 50, 0)
    page.run("const [sweep] = $('progress').getAnimations(); sweep.pause(); sweep.currentTime = 750")
    page.wait(lambda: abs(filled(page) - 0.3) < 0.02, "a moving band")
    assert page.text("#percent") == ""
    show(page, 999, 1000)
    assert (page.text("#percent"), page.text("#done")) == ("99%", "")
    show(page, 1000, 1000)
    page.wait(lambda: filled(page) > 0.97, "all filled")
    assert page.text("#done") == "Import finished."
    show(page, 0, 500)
    assert page.text("#done") == "", "a second run still reads as finished"

    show(page, 0.29, 1)
    assert page.text("#percent") == "29%"

    page.run("document.body.insertAdjacentHTML('beforeend', '<progress id=other aria-label=Other></progress>')")
    assert page.style("#other", "appearance") == "auto", "another bar is restyled"

    page.run("""
        document.body.style.cssText = 'display: grid; width: 200px';
        document.body.appendChild(document.createElement('div')).append($('#bar'));
    """)
    assert page.rect("#bar")["width"] < 205, "the bar widens a narrow grid column"

    page.run("""
        $('#bar').parentElement.style.cssText = 'display: flex; flex-direction: column; height: 100px';
        $('#bar').insertAdjacentHTML('afterend', '<div style="height: 3000px"></div>');
    """)
    assert page.rect("#bar")["height"] >= 16, "a flex column squashes the bar"

    page.run("(await import('/example.js')).showProgress(3, Infinity)")
    assert page.js("$('#bar').position") == -1, "an endless total is unknown"

    page.goto()
    page.run("document.body.appendChild(document.createElement('table')).insertRow().insertCell().append($('#bar'))")
    assert page.rect("#bar")["width"] >= 96, "a table cell squashes the bar"
