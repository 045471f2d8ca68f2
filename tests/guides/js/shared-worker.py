NATIVE = "'SharedWorker' in window"
BREAK = {"new SharedWorker('/counter.js')": "new SharedWorker('/counter.js', String(Math.random()))"}
IN_SECOND_PAGE = """
const frame = Object.assign(document.createElement('iframe'), {src: '/', title: 'Second page'});
await new Promise(loaded => { frame.onload = loaded; document.body.append(frame); });
frame.contentDocument.querySelector('.numbers button').click();
"""


def check(page):
    page.click(".numbers button")
    page.until("$('output').value === '1'")
    page.run(IN_SECOND_PAGE)
    assert page.until("$('iframe').contentDocument.querySelector('output').value") == ("2" if page.native else "1")
