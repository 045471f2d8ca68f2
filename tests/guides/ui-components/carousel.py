NATIVE = "CSS.supports('selector(::scroll-marker)')"
BREAK = {"scroll-snap-type: x mandatory;": ""}


def rests_on(page, index):
    page.until("Math.abs($('.slides').scrollLeft - args[0] * $('.slides').clientWidth) < 1", index)


def check(page):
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
