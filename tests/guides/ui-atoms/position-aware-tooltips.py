NATIVE = "CSS.supports('container-type', 'anchored')"
BREAK = {"container-type: anchored; ": ""}
WITHOUT = ["css.properties.anchor-name", "css.properties.container-type.anchored"]


def check(page):
    # In a form, a button with no type submits instead of opening its popover.
    page.run("const form = document.createElement('form'); form.append(...$$('.help')); document.body.prepend(form)")
    for margin, above in (("0", False), ("300px", True)):
        page.run("$('.help').style.margin = args[0]", margin)
        page.click("button")
        page.until("$('#tip:popover-open')")
        page.frames()
        button, tip = page.rect("button"), page.rect("#tip")
        gap_top, gap_bottom = (tip["bottom"], button["top"]) if above else (button["bottom"], tip["top"])
        assert abs(gap_bottom - gap_top - 8) < 1

        picture, middle = page.screenshot(), int(button["left"] + button["width"] / 2)
        upper, lower = (
            sum(picture.getpixel((x, round(y))) == (0, 0, 128) for x in range(middle - 12, middle + 12))
            for y in (gap_top + 1, gap_bottom - 2)
        )
        if page.native:
            assert upper > lower + 5 if above else lower > upper + 5
        else:
            assert upper == lower == 0
        page.axe()
        page.press("escape")


fallback = check
