NATIVE = "CSS.supports('selector(::scroll-marker)')"
BREAK = {"scroll-snap-type: x mandatory;": ""}


def rests_on(page, index):
    page.until("Math.abs($('.slides').scrollLeft - args[0] * $('.slides').clientWidth) < 1", index)


def check(page):
    page.run("Object.assign($('img'), {width: 1200, height: 800})")
    assert abs(page.rect("img")["width"] / page.rect("img")["height"] - 3) < 0.01
    page.until("$('#previous').ariaDisabled === 'true'")
    page.click("#next")
    rests_on(page, 1)
    page.press("enter")
    rests_on(page, 2)
    page.until("$('#next').ariaDisabled === 'true' && $('#previous').ariaDisabled === 'false'")
    assert page.focused("#next")
    page.run("$('.slides').scrollTo({left: $('.slides').clientWidth * 1.2, behavior: 'instant'})")
    rests_on(page, 1)
    if page.native:
        box = page.rect(".slides")
        page.click_at(int(box["left"] + box["width"] / 2) - 32, int(box["bottom"]) + 12)
        names = [node.get("name", {}).get("value") for node in page.cdp("Accessibility.getFullAXTree")["nodes"]]
        assert names.count("3 of 3") >= 2  # the slide and its dot
    else:
        page.click("#previous")
    rests_on(page, 0)

    # A slide added while at the end makes "Next" available again.
    page.run("$('.slides').scrollTo({left: 1e5, behavior: 'instant'})")
    page.until("$('#next').ariaDisabled === 'true'")
    page.frames(10)
    page.run("for (let i = 0; i < 3; i++) $('.slides').append($('.slides > div').cloneNode(true))")
    page.until("$('#next').ariaDisabled === 'false'")

    # With several items on a phone, "Next" shows the cut-off one instead of skipping it.
    page.run(
        "$('.slides').style.cssText = 'inline-size: 390px; grid-auto-columns: min(16rem, 80%); scroll-behavior: auto'"
    )
    page.run("$('.slides').scrollTo(0, 0)")
    page.until("$('#previous').ariaDisabled === 'true'")
    for button, offset in (("#next", 256), ("#next", 512), ("#previous", 256)):
        page.click(button)
        page.until("Math.abs($('.slides').scrollLeft - args[0]) < 1", offset)

    if page.native:  # dots that don't fit scroll, and stay round
        page.run("for (let i = 0; i < 20; i++) $('.slides').append($('.slides > div').cloneNode(true))")
        assert page.style(".slides > div", "width", "::scroll-marker") == "24px"

    page.run("$('.slides > :last-child').innerHTML += '<span style=position:absolute>Price</span>'")
    assert page.js("document.documentElement.scrollWidth <= innerWidth"), "a positioned label stays in its slide"

    # In a form, and with the first slide filtered out.
    page.run("""
        const form = document.body.appendChild(document.createElement('form'));
        form.onsubmit = event => { event.preventDefault(); window.submitted = true; };
        form.append($('section'));
        $('.slides > div').hidden = true;
        $('.slides').scrollTo(0, 0);
    """)
    page.until("$('#previous').ariaDisabled === 'true'")
    page.click("#next")
    page.until("Math.abs($('.slides').scrollLeft - 256) < 1")
    assert not page.js("window.submitted")

    # A gap and a leading template don't throw the step off, and wrapped buttons still dim.
    page.goto()
    page.run("""
        $('.slides').style.gap = '1rem';
        $('.slides').prepend(document.createElement('template'));
        $('section').prepend(document.createElement('div'));
        $('section > div').append($('#previous'), $('#next'));
    """)
    page.until("getComputedStyle($('#previous')).opacity === '0.5'")
    page.click("#next")
    page.until("Math.abs($('.slides').scrollLeft - $('.slides').clientWidth - 16) < 1")

    # At this width, rounding leaves the end a whole pixel short.
    page.goto()
    page.run("$('section').style.width = '600.2px'; $('.slides').scrollTo({left: 1e5, behavior: 'instant'})")
    page.until("$('#next').ariaDisabled === 'true'")

    # From the end, "Previous" shows the cut-off item instead of skipping it.
    page.run("$('.slides').style.cssText = 'inline-size: 400px; grid-auto-columns: 16rem; scroll-behavior: auto'")
    page.frames()
    page.run("$('.slides').scrollTo(1e5, 0)")
    page.frames()
    page.click("#previous")
    page.until("Math.abs($('.slides').scrollLeft - 256) < 1")

    # With the buttons either side, a wrapper keeps the dots under the slides.
    page.goto()
    page.run("""
        const wrapper = Object.assign(document.createElement('div'), {style: 'flex: 1'});
        wrapper.append($('.slides'));
        $('#previous').after(wrapper);
        $('section').style.display = 'flex';
    """)
    assert page.rect("#next")["right"] <= page.rect("section")["right"] + 1
    if page.native:
        assert float(page.style(".slides", "width", "::scroll-marker-group").removesuffix("px")) > 300

    page.run("$('.slides > div').insertAdjacentHTML('beforeend', '<img id=icon src=star.png alt=New width=16>')")
    assert page.rect("#icon")["width"] == 16, "an icon in a slide keeps its size"
