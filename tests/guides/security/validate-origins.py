from urllib.parse import quote

NATIVE = "'Origin' in window"
BREAK = {" || !sameOrigin(event, picker)": ""}


def in_frame(page, action):
    page.driver.switch_to.frame(page.find("iframe"))
    action()
    page.driver.switch_to.default_content()


def check(page):
    page.run("dispatchEvent(new MessageEvent('message', {data: {seat: 1}}))")  # mustn't throw in the listener
    page.run("$('iframe').contentDocument.querySelector('button').focus()")
    page.press("enter")
    page.until("$('#seat').textContent === 'Seat 12 chosen.'")
    page.run(
        """addEventListener('message', event => window.heard = event.data.seat);
        await new Promise(resolve => Object.assign($('iframe'), {onload: resolve, src: args[0]}))""",
        page.origin.replace("localhost", "127.0.0.1") + "/picker.html",
    )
    in_frame(page, lambda: page.run("parent.postMessage({seat: 99}, '*')"))
    page.until("window.heard === 99")
    assert page.text("#seat") == "Seat 12 chosen."
    hostile = ["//evil.test", "/\\evil.test", "javascript:f()", f"{page.origin}@evil.test", f"blob:{page.origin}/1"]
    for target, expected in [("/orders?page=2", "/orders?page=2"), *((url, "/") for url in hostile)]:
        page.goto("/?next=" + quote(target, safe=""))
        assert page.js("$('#continue').href") == page.origin + expected

    # Where the interface is missing, an element's id takes its name on `window`.
    page.run("""delete window.Origin;
        document.body.append(Object.assign(document.createElement('div'), {id: 'Origin'}));
        $('iframe').contentDocument.querySelector('button').focus();""")
    page.press("enter")
    page.until("$('#seat').textContent === 'Seat 12 chosen.'")
