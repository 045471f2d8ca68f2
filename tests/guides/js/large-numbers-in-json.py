NATIVE = "'rawJSON' in JSON"
BREAK = {"? source : value": "? String(value) : value"}


def check(page):
    for _ in ("natively", "by the fallback"):
        page.click(".order-id button")
        assert page.text("output") == '{"id":9007199254740993,"boxes":2}'
        page.run("delete JSON.rawJSON; $('output').value = ''")
