NATIVE = "'toSorted' in Array.prototype"
BREAK = {"if (!Array.prototype.toSorted) await": "await"}
EXEMPT = {"late": "The script stands for an app's start, which happens once."}


def check(page, server):
    page.until("$('.scores').textContent === '4 30 100'")
    assert any(request.path == "/to-sorted.js" for request in server.requests) != page.native
    page.run("delete Array.prototype.toSorted; await import('/to-sorted.js?again')")
    assert page.js("[3, 1, 2].toSorted()") == [1, 2, 3]
