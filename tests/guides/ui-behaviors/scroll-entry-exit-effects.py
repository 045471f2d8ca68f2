NATIVE = "CSS.supports('animation-timeline', 'view()')"
BREAK = {" timeline-scope: --night;": ""}
SKY = "getComputedStyle($('.sky')).backgroundColor === args[0]"
OPACITY = "Math.abs(getComputedStyle($('.reveal')).opacity - args[0]) < 0.1"


def check(page):
    page.until(SKY, "rgb(135, 206, 235)")
    page.run("$('#night').scrollIntoView()")
    page.until(SKY, "rgb(25, 25, 112)")

    at_edge = 0.5 if page.native else 1
    for below_top, opacity in ((1, at_edge), (0.5, 1), (0, at_edge)):
        page.run(
            "const { offsetTop, offsetHeight } = $('.reveal');"
            "scrollTo(0, offsetTop + offsetHeight / 2 - innerHeight * args[0]);",
            below_top,
        )
        page.frames()
        page.until(OPACITY, opacity)

    page.run("scrollTo(0, 0)")
    page.until(SKY, "rgb(135, 206, 235)")

    page.run("$('.reveal').style.height = '200vh'; scrollTo(0, $('.reveal').offsetTop - innerHeight / 2)")
    page.frames()
    page.until(OPACITY, 1)  # the first lines of a tall article, in mid-screen

    page.run("$('#night').style.marginBottom = '400vh'; scrollTo(0, $('#night').offsetTop + 3 * innerHeight)")
    page.frames(5)
    assert page.js(SKY, "rgb(25, 25, 112)"), "night holds through the later steps"

    if page.engine == "chromium":
        page.run("scrollTo(0, 0)")
        page.until(OPACITY, 0)
        page.cdp("Emulation.setEmulatedMedia", media="print")
        page.until(OPACITY, 1)
        page.cdp("Emulation.setEmulatedMedia", media="")

    page.run("scrollTo(0, 0); $('.story').style.cssText = 'block-size: 90vh; overflow: auto'")
    page.until(SKY, "rgb(135, 206, 235)")
    page.run("$('#night').scrollIntoView({block: 'start'})")
    page.until(SKY, "rgb(25, 25, 112)")
    page.run("$('.story').scrollTop += 2 * innerHeight")
    page.frames(5)
    assert page.js(SKY, "rgb(25, 25, 112)"), "night holds in an inner scroller too"
    page.run("$('.story').scrollTop = 0")  # a jump, with the step never in view
    page.until(SKY, "rgb(135, 206, 235)")
    page.run("$('.story').style.cssText = ''")

    page.run("$('.reveal').insertAdjacentHTML('afterbegin', '<button>More</button>')")
    animated = page.style(".reveal", "animation-name")
    page.run("$('.reveal').scrollIntoView({block: 'center'})")
    page.frames()
    page.click(".reveal button")
    assert page.style(".reveal", "animation-name") == animated, "a click mustn't make the card jump"

    page.run("document.documentElement.style.scrollPaddingBottom = '6rem'; $('.reveal + p').remove()")
    page.run("$('.reveal').style.height = '4rem'; scrollTo(0, document.documentElement.scrollHeight)")
    page.frames()
    page.until(OPACITY, 1)  # the last item on a page with scroll-padding

    page.run("$('.story').hidden = true")
    assert not page.visible(".story")
    page.run("$('.story').remove(); dispatchEvent(new Event('scroll'))")
    assert not page.js("sessionStorage.__errors")

    page.goto()
    page.run("$('.reveal').style.height = '200vh'; $('.reveal h2').id = 'catch'")
    page.frames()
    page.run("location.hash = 'catch'")
    page.frames(5)
    assert abs(page.rect("#catch")["top"]) < 5, "a link to a tall article lands on its heading"

    page.goto()
    page.run("$('.reveal').style.padding = '24px'; $('.reveal h2').id = 'catch'")
    page.frames()
    page.run("location.hash = 'catch'")
    page.frames(5)
    assert page.js(OPACITY, 1), "a link to a card's heading leaves the card faded"
