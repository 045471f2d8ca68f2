NATIVE = "'showModal' in HTMLDialogElement.prototype"
BREAK = {"lightbox.showModal();": "lightbox.show();"}


def check(page, server):
    assert all("small" in request.path for request in server.requests if request.path.endswith(".jpg"))
    page.click("[href='market.jpg']")
    page.until("$('#stage img').naturalWidth > 0")
    assert page.text("#caption") == "2 of 3: Fruit stalls at noon"
    assert page.rect("#stage img")["bottom"] <= page.rect("#caption")["top"]
    assert page.rect("#next")["bottom"] < page.rect("dialog")["bottom"] <= page.js("innerHeight")
    assert page.js("$('dialog').ariaDescribedByElements?.[0] === $('#caption')")
    page.js("$('dialog').dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowLeft', altKey: true}))")
    assert page.text("#caption").startswith("2 of 3")
    page.axe()
    page.click("#next")
    assert page.js("$('#stage img').src").endswith("/tower.jpg")
    page.press("arrow_right")
    assert page.text("#caption") == "1 of 3: Boats in the harbour"
    page.press("escape")
    page.until("!$('dialog').open && document.activeElement === $('.gallery a')")

    page.run("$('.gallery').append($('.gallery li').cloneNode(true))")
    page.click(".gallery li:last-child img")
    assert page.text("#caption") == "4 of 4: Boats in the harbour"

    page.press("escape")
    page.until("!$('dialog').open")
    page.run("$('.gallery li').hidden = true")
    page.click("[href='market.jpg']")
    assert page.text("#caption") == "1 of 3: Fruit stalls at noon"

    page.run("$('dialog').insertAdjacentHTML('afterbegin', '<h2>Photos</h2>')")
    page.until("$('#stage img').naturalWidth > 0")
    photo = page.rect("#stage img")
    assert photo["top"] >= page.rect("dialog form button")["bottom"], "under a heading, the photo covers Close"
    assert photo["bottom"] <= page.rect("#caption")["top"]
    assert page.js("$('dialog').scrollHeight <= $('dialog').clientHeight")

    page.run("$('#stage').insertAdjacentHTML('afterend', '<input aria-label=Comment>'); $('input').focus()")
    caption = page.text("#caption")
    page.press("arrow_left")
    assert page.text("#caption") == caption, "moving the caret changes the photo"

    page.run("$('#caption').style.minHeight = '100vh'")
    assert page.rect("#stage img")["height"] > page.js("innerHeight / 3"), "a long caption leaves no photo"

    page.run("$('[href=\"tower.jpg\"]').hidden = true")
    assert not page.visible("[href='tower.jpg']"), "a filtered-out link still shows"
    page.run("$('.gallery').hidden = true")
    assert not page.visible(".gallery"), "a hidden album still shows"

    page.run("$('dialog').close()")
    assert page.style("dialog", "flex-direction") == "column", "an exit transition would lay the dialog out as a row"
