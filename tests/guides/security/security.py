NATIVE = "'SecurityPolicyViolationEvent' in window"
BREAK = {"Content-Security-Policy:": "Content-Security-Policy-Report-Only:"}
INJECT = """
window.refused = [];
addEventListener('securitypolicyviolation', event => refused.push(event.disposition));
document.body.insertAdjacentHTML('beforeend', '<img alt="" src="/a.png" onload="document.title = `ran`">');
await new Promise(resolve => $('img').addEventListener('load', resolve));
"""


def check(page):
    page.goto("/?name=<b>Ada</b>")
    page.until("$('#greeting').textContent === 'Hello, <b>Ada</b>.'")
    page.run(INJECT)
    page.until("refused.includes('enforce')")
    assert page.js("document.title") != "ran"
    page.run("document.body.insertAdjacentHTML('beforeend', '<iframe title=Copy src=/></iframe>')")
    page.until("$('iframe').contentDocument === null")
