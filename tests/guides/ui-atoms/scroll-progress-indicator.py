NATIVE = "CSS.supports('animation-timeline', 'view()')"
BREAK = {"animation-timeline: --article;": "animation-timeline: scroll(root);"}
EXEMPT = {
    "reduced-motion": "Like a scrollbar, the bar moves only as far as the reader scrolls.",
    "flex-item": "What reaches out of the article is the fixed bar, which is meant to span the window.",
}
HEADER = '<header style="position: sticky; top: 0; z-index: 2; height: 3rem">Site</header>'
FILLED = "Math.abs($('.reading-bar').getBoundingClientRect().width / $('.reading-bar').offsetWidth - args[0]) < 0.02"


def check(page):
    page.until(FILLED, 0)
    for block, share in (("center", 0.5), ("end", 1)):
        page.run("$('article').scrollIntoView({block: args[0]})", block)
        page.until(FILLED, share)
    page.run("$('article').style.minBlockSize = '500vh'")
    page.until(FILLED, 0.5)
    assert page.rect(".reading-bar")["left"] == 0
    page.run(
        "document.body.insertAdjacentHTML('afterbegin', args[0]); $('.reading-bar').style.pointerEvents = 'auto'",
        HEADER,
    )
    page.until("document.elementFromPoint(20, 2).matches('.reading-bar')")
    page.run("$('header').remove(); $('html').style.scrollPaddingTop = '12rem'; scrollTo(0, 0)")
    page.until(FILLED, 0)
    page.run("document.body.style.timelineScope = '--article'; document.body.prepend($('.reading-bar'))")
    page.run("$('html').style.scrollPaddingTop = 0; $('article').scrollIntoView({block: 'center'})")
    page.until(FILLED, 0.5)

    if not page.native:  # the whole-page variant, on a root that is only as tall as the window
        page.goto()
        page.run("""$('html').style.height = '100%';
            const source = await (await fetch('/example.js')).text();
            new Function(source.replace("'.post'", "'html'"))();
            scrollTo(0, ($('html').scrollHeight - innerHeight) / 4);""")
        page.until(FILLED, 0.25)
        # Content grows, with no scroll event and no change in the root's size.
        page.run("$('article').style.height = `${$('article').offsetHeight + $('html').scrollHeight - innerHeight}px`")
        page.until(FILLED, 0.125)
