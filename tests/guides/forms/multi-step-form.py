from aiohttp import web

NATIVE = "'reportValidity' in HTMLInputElement.prototype"
BREAK = {"form.noValidate = true;": ""}
DRAFT = '<button id="draft" formnovalidate>Save draft</button>'
# The copy of the form has no listeners, so the script can run again on it.
THREE_STEPS = """
$('form').replaceWith($('form').cloneNode(true));
$('#back').insertAdjacentHTML('beforebegin',
  '<fieldset class=form-step><legend><h2 tabindex=-1>Review</h2></legend></fieldset>');
$('fieldset + fieldset').disabled = true;
await import(location.origin + '/example.js?again');
"""
posts = []


async def orders(request):
    posts.append(dict(await request.post()))
    return web.Response(status=204)


ROUTES = [web.post("/orders", orders)]


def check(page):
    page.click("#next")
    assert page.focused("[name=email]")
    assert not page.visible("[name=town]")
    page.run("history.replaceState(null, '')")  # as a script that tidies the URL does
    page.type("[name=email]", "ada@example.com")
    page.press("enter")
    page.until("document.activeElement.textContent === 'Step 2 of 2: Delivery'")
    page.type("[name=town]", "Leeds")

    page.js("history.back()")
    page.wait(lambda: page.visible("[name=email]"))
    page.type("[name=email]", "@")
    page.js("history.forward()")
    page.wait(lambda: page.visible("[name=town]"))
    page.type("#next", " ")
    page.wait(lambda: page.focused("[name=email]"))
    assert not posts

    page.find("[name=email]").clear()
    page.type("[name=email]", "ada@example.org")
    page.press("enter")
    page.type("#back", " ")
    page.until("document.activeElement.textContent === 'Step 1 of 2: Contact'")
    page.js("history.forward()")  # there is an entry ahead only if Back pushed none
    page.wait(lambda: page.visible("[name=town]"))
    page.run("for (const b of $$('button')) b.dispatchEvent(new MouseEvent('click', {detail: 2, cancelable: true}))")
    page.frames(10)
    assert page.visible("[name=town]"), "the second half of a double click went back"
    assert not posts, "the second half of a double click placed the order"
    page.type("#next", " ")
    page.wait(lambda: posts)
    assert posts == [{"email": "ada@example.org", "town": "Leeds"}]

    page.driver.refresh()
    page.until("history.state.step === 1 && !$('#back').hidden")
    page.type("#back", " ")
    page.until("history.state.step === 0 && $('#back').hidden")

    # A skip link or an error summary adds entries of its own, here on both steps.
    page.run("$('[name=email]').value = 'ada@example.org'; location.hash = 'one'")
    page.until("location.hash === '#one' && history.state?.step === 0")
    page.type("#next", " ")
    page.run("location.hash = 'two'")
    page.until("location.hash === '#two' && history.state?.step === 1")
    page.type("#back", " ")
    page.until("location.hash === '#one' && $('#back').hidden")

    page.run("""
      $('fieldset + fieldset').disabled = true;
      window.visited = [];
      addEventListener('popstate', ({state}) => visited.push(state.step));
      history.forward();
    """)
    page.until("visited.join() === '1,0'")
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>fieldset { display: grid }</style>')")
    assert not page.visible("[name=town]"), "a disabled step shows"
    page.type("#next", " ")
    page.wait(lambda: posts[1:] == [{"email": "ada@example.org"}], "a disabled step is skipped")

    page.run("$('fieldset + fieldset').disabled = false; $('form').insertAdjacentHTML('beforeend', args[0])", DRAFT)
    page.click("#draft")
    page.wait(lambda: len(posts) == 3, "a formnovalidate button sends from the first step")

    # A third step, and a second that comes to apply after it was skipped.
    page.goto("/?three-steps")
    page.run(THREE_STEPS)
    page.type("[name=email]", "ada@example.org")
    page.press("enter")
    page.until("history.state.step === 2")
    page.run("$('fieldset + fieldset').disabled = false")
    page.type("#next", " ")
    page.wait(lambda: page.focused("[name=town]"))

    page.goto("/?wrapped")
    page.run("""
      $('form').replaceWith($('form').cloneNode(true));
      $('form').prepend(document.createElement('div'));
      $('form > div').append(...$$('fieldset'));
      $('#back').insertAdjacentHTML('beforebegin', '<label><input type=checkbox name=terms required> Terms</label>');
      await import(location.origin + '/example.js?again');
    """)
    page.type("[name=email]", "ada@example.org")
    page.press("enter")
    page.wait(lambda: page.visible("[name=town]"))
    page.type("[name=town]", "Leeds")
    page.press("enter")
    page.wait(lambda: page.focused("[name=terms]"), "a field outside the steps is validated")
    page.press("space")
    page.type("#next", " ")
    page.wait(lambda: posts[3:] == [{"email": "ada@example.org", "town": "Leeds", "terms": "on"}])

    page.goto()
    page.run("$('#next').insertAdjacentHTML('afterbegin', '<svg class=icon width=8 height=8></svg>')")
    page.type("[name=email]", "ada@example.com")
    page.click("#next .icon")
    page.until("$('#next').textContent === 'Place order'")
    assert page.js("!!$('#next .icon')"), "the new text wiped the button's icon"

    page.goto("/?tall")
    page.run("for (const step of $$('fieldset')) step.style.height = '300vh'")
    page.type("[name=email]", "ada@example.com")
    page.click("#next")
    page.type("#back", " ")
    page.until("$('#back').hidden")
    page.frames(10)
    assert page.rect(":focus")["bottom"] > 0, "Back scrolled away from the heading"

    page.type("#next", " ")
    page.run(THREE_STEPS)  # as a reload does, on a step that starts disabled
    page.wait(lambda: page.visible("[name=email]"), "a disabled step gives way to the one before")

    page.goto("/?first")
    page.run("""const source = await (await fetch('/example.js')).text();
        await import(URL.createObjectURL(new Blob([source, 'backTo(0)'], {type: 'text/javascript'})));""")
    page.frames(20)
    assert page.js("location.search") == "?first", "backTo(0) on the first step leaves the page"

    page.goto("/?styled")
    page.run("""
      document.head.insertAdjacentHTML('beforeend', '<style>#order .form-step { display: grid }</style>');
      document.body.insertAdjacentHTML('beforeend', '<a id=help href=#help>Help</a>');
    """)
    assert not page.visible("[name=town]"), "the page's own display rule shows a later step"
    page.type("[name=email]", "ada@example.com")
    page.press("enter")
    page.click("#help")
    page.click("#help")
    page.frames(10)
    page.wait(lambda: page.js("history.state?.step") == 1, "a repeated fragment link keeps the step")

    page.goto("/?again")
    page.type("[name=email]", "ada@example.com")
    page.press("enter")
    page.run("window.old = true; document.body.insertAdjacentHTML('beforeend', '<a id=again href=?again>New</a>')")
    page.click("#again")
    page.until("!window.old && document.readyState === 'complete'")
    assert page.visible("[name=email]"), "a link to the form's own address opens a later step"
