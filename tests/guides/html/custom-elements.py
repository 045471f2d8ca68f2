NATIVE = "'customElements' in window"
BREAK = {"Object.hasOwn(this, 'limit')": "false"}


def check(page):
    page.type("#bio", "abc")
    assert page.text("chars-left") == "Characters left: 17"
    page.run("window.counter = $('chars-left'); counter.limit = 10; counter.remove();")
    page.type("#bio", "d")
    assert page.js("counter.textContent") == "Characters left: 7"
    page.run("document.body.append(counter);")
    page.type("#bio", "e")
    assert page.text("chars-left") == "Characters left: 5"

    page.run("""
      const template = document.createElement('template');
      template.innerHTML = '<chars-left id="early" for="bio"></chars-left>';
      const early = template.content.firstChild;
      early.limit = 50;
      document.body.append(early, Object.assign(document.createElement('chars-left'), {id: 'made', limit: 9}));
    """)
    assert page.js("$('#early').getAttribute('limit')") == "50"
    assert page.text("#early") == "Characters left: 45"
    assert page.text("#made") == "Characters left: 9"

    if page.js("'moveBefore' in document.body"):
        page.run("""
          const root = document.body.appendChild(document.createElement('div')).attachShadow({mode: 'open'});
          root.append(counter);
          document.body.moveBefore(counter, null);
        """)
        assert page.js("counter.textContent") == "Characters left: 5"
        page.type("#bio", "f")
        assert page.js("counter.textContent") == "Characters left: 4"

    page.run(
        "const form = document.createElement('form'); $('#bio').before(form); form.append($('#bio')); form.reset()"
    )
    page.until("$('#early').textContent === 'Characters left: 50'")
    page.run("$('#bio').value = 'restored'; dispatchEvent(new Event('pageshow'))")
    assert page.text("#early") == "Characters left: 42"

    page.run("$('#bio').value = 'set'; $('#bio').dispatchEvent(new Event('input'))")
    assert page.text("#early") == "Characters left: 47"

    page.run("""
      window.inner = document.body.appendChild(document.createElement('div')).attachShadow({mode: 'open'});
      inner.innerHTML = '<form><input id="name" aria-label="Name"></form>';
      inner.querySelector('input').value = 'abc';
      inner.firstChild.insertAdjacentHTML('beforeend', '<chars-left for="name" limit="9"></chars-left>');
      inner.firstChild.reset();
    """)
    page.until("inner.textContent === 'Characters left: 9'")

    if page.js("'moveBefore' in document.body"):
        page.run("""
          inner.querySelector('input').value = 'abc';
          counter.setAttribute('for', 'name');
          inner.firstChild.moveBefore(counter, null);
        """)
        assert page.js("counter.textContent") == "Characters left: 7"
        page.run("inner.firstChild.reset()")
        page.until("counter.textContent === 'Characters left: 10'")

    for unset in ("null", "undefined"):
        page.run(f"$('#made').limit = 0; $('#made').limit = {unset}")
        assert page.text("#made") == "Characters left: 280"
