NATIVE = "await import('data:text/javascript,await 0')"
BREAK = {"await import('./idle-polyfill.js')": "import('./idle-polyfill.js')"}
WITHOUT_FEATURE = """<p role="status">Saved</p><p id="drafts"></p><script>delete window.requestIdleCallback</script>
<script type="module" src="/example.js"></script>"""


def check(page, server):
    def polyfill_loaded():
        return any(request.path == "/idle-polyfill.js" for request in server.requests)

    page.until("$('[role=status]').textContent === 'No drafts.'")
    assert polyfill_loaded() != page.js("String(requestIdleCallback).includes('[native code]')")
    page.run(
        "document.body.append(Object.assign(document.createElement('iframe'), {title: 'Old', srcdoc: args[0]}));",
        WITHOUT_FEATURE,
    )
    page.until("$('iframe').contentDocument.querySelector('#drafts').textContent === 'No drafts.'")
    assert polyfill_loaded()
