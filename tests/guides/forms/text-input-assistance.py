NATIVE = "'autocorrect' in HTMLElement.prototype"
BREAK = {' dirname="message.dir"': ""}


def check(page):
    assert page.js("[$('[name=coupon]').spellcheck, $('code').translate]") == [False, False]
    if page.native:
        assert page.js("$('[name=coupon]').autocorrect") is False
    page.run("$('[name=message]').value = 'שלום'")
    assert page.js("new FormData($('.redeem')).get('message.dir')") == "rtl"
    page.type("[name=coupon]", "gift")
    page.press("enter")
    page.wait(lambda: page.driver.current_url.endswith("message.dir=rtl"))
    page.find(".redeem")
