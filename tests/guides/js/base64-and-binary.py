import base64

NATIVE = "'fromBase64' in Uint8Array"
BREAK = {"encode(text.value)": "btoa(text.value)"}
FILL = "$(args[0]).value = args[1]; $(args[0]).dispatchEvent(new Event('input', {bubbles: true}))"
TEXT = "Zoë ??>> 🌍"


def check(page):
    code = base64.urlsafe_b64encode(TEXT.encode()).decode().rstrip("=")
    for _ in ("natively", "by the fallback"):
        for bad in ("*", "Pz8/", "Pj4+"):
            page.run(FILL, "[name=code]", bad)
            assert "isn't valid" in page.text("output")
        page.run(FILL, "[name=text]", TEXT)
        assert page.js("$('[name=code]').value") == code
        page.run("$('[name=text]').value = ''")
        page.run(FILL, "[name=code]", code)
        assert page.js("$('[name=text]').value") == TEXT
        page.run("delete Uint8Array.fromBase64; delete Uint8Array.prototype.toBase64")

    page.run("$('.coder').insertAdjacentHTML('beforeend', '<label>Note <input id=note></label>')")
    page.run("$('[name=text]').value = 'Prefilled'")
    page.type("#note", "a")
    assert page.js("$('[name=text]').value") == "Prefilled", "another field overwrites the text"
