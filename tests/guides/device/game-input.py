NATIVE = "'getGamepads' in navigator"
BREAK = {"DEAD_ZONE = 0.15": "DEAD_ZONE = 0"}
X = "Number($('paddle-game').style.getPropertyValue('--x'))"


def check(page):
    page.run("window.pad = {axes: [0.1]}; navigator.getGamepads = () => [null, pad]")  # no pad is plugged in
    page.frames(4)
    assert page.js(X) == 0.5
    page.run("pad.axes[0] = 1")
    page.until(f"{X} === 1")
    page.run("navigator.getGamepads = () => { throw new DOMException('', 'SecurityError'); }")
    page.run("$('paddle-game').focus()")
    page.actions().key_down("\ue012").perform()  # the left arrow
    page.press("arrow_right")  # a tap on the other key, while the first is still held
    page.until(f"{X} === 0")
    page.actions().key_up("\ue012").perform()
    back = "new KeyboardEvent('keydown', {code: 'ArrowLeft', altKey: true, cancelable: true})"
    assert page.js(f"$('paddle-game').dispatchEvent({back})"), "Alt+Left is left to the browser"

    page.run("$('body').style = 'display: flex; flex-direction: column; height: 20px'")
    assert page.rect("paddle-game")["height"] >= 48, "it keeps its height in a crowded column"
    assert page.rect("paddle-game")["width"] == page.rect("body")["width"]

    page.run("$('paddle-game').insertAdjacentHTML('beforeend', '<button>Start</button><input aria-label=Name>')")
    right = "new KeyboardEvent('keydown', {code: 'ArrowRight', bubbles: true, cancelable: true})"
    assert page.js(f"$('input').dispatchEvent({right})"), "a field keeps its arrow keys"
    page.run(f"$('button').focus(); $('button').dispatchEvent({right}); $('button').blur()")
    page.frames(4)
    assert page.js(X) == 0, "the key is released when focus leaves a button inside"

    page.run("$('paddle-game').hidden = true")
    assert page.style("paddle-game", "display") == "none"

    page.run("navigator.getGamepads = () => [{axes: []}, {axes: [0]}, {axes: [1]}]")
    page.until(f"{X} > 0")  # idle devices in earlier slots don't mask the pad in use

    page.goto()
    page.run("$('body').style.width = 'fit-content'")  # as a dialog is
    assert page.rect("paddle-game")["width"] >= 200, "it collapses in a parent sized by its content"

    page.run("""
      const source = (await (await fetch('/example.js')).text()).replace('ArrowRight: 1', 'ArrowRight: 1, KeyD: 1');
      new Function(source.replace('paddle-game', 'wasd-game'))();
      const game = document.body.appendChild(document.createElement('wasd-game'));
      const start = await new Promise(requestAnimationFrame);
      for (const code of ['ArrowRight', 'KeyD']) game.dispatchEvent(new KeyboardEvent('keydown', {code}));
      const seconds = (await new Promise(requestAnimationFrame) - start) / 1000;
      window.speed = (game.style.getPropertyValue('--x') - 0.5) / Math.min(seconds, 0.1);
    """)
    assert abs(page.js("speed") - 1) < 0.01, "two keys for one direction don't double the speed"
