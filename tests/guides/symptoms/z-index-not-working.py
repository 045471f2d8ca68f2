NATIVE = "CSS.supports('isolation', 'isolate')"
BREAK = {" isolation: isolate;": ""}
ON_TOP_OF_BADGE = """
const {x, y} = $('.offer-badge').getBoundingClientRect();
return document.elementFromPoint(x + 6, y + 6).className;
"""


def check(page):
    assert page.run(ON_TOP_OF_BADGE) == "offer-badge"
    page.run("$('.feed').scrollTop = 30")
    assert page.run(ON_TOP_OF_BADGE) == "feed-header"
