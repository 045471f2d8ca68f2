NATIVE = "true"
BREAK = {"recipient.disabled = recipient.hidden": "recipient.disabled = false; recipient.hidden"}
ANIMATED_DETAILS = "<style>details::details-content { transition: content-visibility 1s allow-discrete }</style>"


def check(page):
    page.run(
        "addEventListener('submit', e => { e.preventDefault(); window.sent = [...new FormData(e.target).keys()]; })"
    )
    page.click("[name=gift]")
    assert page.visible("[name=to]") and not page.js("$('.order').checkValidity()")
    page.click("[name=gift]")
    page.click(".order button")
    assert page.until("window.sent") == ["boxes"]
    page.run("$('[name=boxes]').value = 0")
    page.run("const inner = $('details'), outer = inner.cloneNode(); inner.replaceWith(outer); outer.append(inner)")
    page.click(".order button")
    page.until("document.activeElement.name === 'boxes'")
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>fieldset { display: grid }</style>')")
    assert not page.visible("[name=to]")

    page.goto()
    page.run("$('[name=gift]').checked = true; await import('/example.js?late')")
    assert page.visible("[name=to]"), "a late script misses pageshow"

    page.goto()
    page.run("document.head.insertAdjacentHTML('beforeend', args[0]); $('[name=boxes]').value = 0", ANIMATED_DETAILS)
    page.click(".order button")
    page.until("document.activeElement.name === 'boxes'")

    page.goto()
    page.run("$('.order').insertAdjacentHTML('afterbegin', '<input type=hidden name=gift value=0>')")
    page.click("[type=checkbox]")
    assert page.visible("[name=to]"), "a hidden input shares the checkbox's name"

    page.goto()
    page.run("""const inner = $('details');
        inner.name = 'sections';
        const outer = inner.cloneNode();
        inner.replaceWith(outer);
        outer.append(inner);
        $('[name=boxes]').value = 0;""")
    assert not page.js("$('.order').checkValidity()")  # it must return, though each section closes the other
