NATIVE = "'loading' in HTMLImageElement.prototype"
BREAK = {' loading="lazy"': ""}
ADD_FAR_BELOW = """
const far = document.createElement('div');
far.style.cssText = 'position: absolute; top: 20000px; width: 300px';
far.innerHTML = $('.photo').outerHTML.replaceAll('harbour-', 'far-');
far.id = 'far';
document.body.append(far);
await fetch('/settled.jpg');
"""


def check(page, server):
    page.run(ADD_FAR_BELOW)
    page.frames(4)
    assert not any("far-" in request.path for request in server.requests)
    assert page.rect("#far img")["height"] == 200
    page.run("$('#far').scrollIntoView()")
    page.until("$('#far img').complete && $('#far img').currentSrc.includes('far-')")
    assert page.rect("#far img")["height"] == 200
