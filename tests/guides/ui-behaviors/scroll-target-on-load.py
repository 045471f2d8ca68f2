NATIVE = "CSS.supports('scroll-initial-target', 'nearest')"
BREAK = {"scroll-initial-target: nearest;": ""}


def check(page):
    page.wait(lambda: abs(page.rect("[aria-current]")["top"] - page.rect(".agenda")["top"] - 24) < 1)
    page.press("tab", "home")
    page.until("$('.agenda').scrollTop === 0")
    page.run("$('.agenda').append($('p').cloneNode(true))")
    page.frames(3)
    assert page.js("$('.agenda').scrollTop") == 0

    if not page.native:  # The script again, with the item in a positioned group after one that isn't current.
        page.run("""
            const group = document.createElement('div'), today = $('[aria-current]');
            group.style.position = 'relative';
            today.before(group);
            group.append(today);
            $('p').ariaCurrent = 'false';
            $('.agenda').hidden = true; // as in a closed dialog
            await import('/example.js?again');
        """)
        page.frames()
        page.run("$('.agenda').hidden = false")
        page.wait(lambda: abs(page.rect("[aria-current=date]")["top"] - page.rect(".agenda")["top"] - 24) < 1)

        page.run("$('.agenda').scrollTop = 0; $('.agenda').style.scale = 0.5; await import('/example.js?zooming')")
        page.until("$('.agenda').scrollTop === 3 * 96 - 24")

        page.run("$('.agenda').scrollTop = 0; $('p').id = 'monday'; location.hash = 'monday'")
        page.run("await import('/example.js?linked')")
        page.frames(3)
        assert page.js("$('.agenda').scrollTop") == 0, "a link to the first item wins"

    page.run("$('p').append(' meeting'.repeat(300))")
    assert page.js("$('p').scrollHeight === $('p').clientHeight"), "a long entry covers the next"
