NATIVE = "'rawJSON' in JSON"
BREAK = {"? source : value": "? String(value) : value"}
ROUND_TRIP = """
const example = await (await fetch('/example.js')).text();
const functions = example.replace('document.addEventListener', 'new EventTarget().addEventListener');
return new Function('text', `${functions}; return stringifyOrder(parseOrder(text));`)(args[0]);
"""


def check(page):
    page.run("$('output').insertAdjacentHTML('beforebegin', '<button id=other>Print</button>'); $('#other').click()")
    assert page.text("output") == ""
    for _ in ("natively", "by the fallback"):
        page.click(".order-id button")
        assert page.text("output") == '{"id":9007199254740993,"boxes":2}'
        for text in ('{"id":-9007199254740993}', '{"id":"007"}', '{"id":0}', '{"id":1.5}'):
            assert page.run(ROUND_TRIP, text) == text
        page.run("delete JSON.rawJSON; $('output').value = ''")
