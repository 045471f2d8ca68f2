from eval.browser.pixels import WHITE, near, painted, pixel
from eval.browser.styles import flex_row_widths

NATIVE = "CSS.supports('selector(:dir(rtl))')"
BREAK = {"margin-inline-start": "margin-left"}


def points_right(page, comment):
    image = painted(page, f"{comment} .arrow")
    return not near(pixel(image, 5, 4), WHITE) and near(pixel(image, 10, 4), WHITE)


def check(page):
    english, hebrew = page.rect("[dir=ltr]"), page.rect("[dir=rtl]")
    assert abs(english["right"] - page.rect("[dir=ltr] a")["right"] - 8) < 1
    assert abs(page.rect("[dir=rtl] a")["left"] - hebrew["left"] - 8) < 1
    assert abs(hebrew["right"] - page.rect("[dir=rtl] p")["right"] - 20) < 1
    assert points_right(page, "[dir=ltr]") and not points_right(page, "[dir=rtl]")

    assert page.rect("[dir=ltr] bdi")["right"] <= page.rect("[dir=ltr] span")["left"]
    assert page.rect("[dir=rtl] bdi")["left"] >= page.rect("[dir=rtl] span")["right"]
    assert flex_row_widths(page, ".comment")["beside text"] == 224

    page.type("textarea", "שלום")
    page.until("$('textarea').matches(':dir(rtl)')")

    page.run("$('bdi').textContent = 'x'.repeat(300)")
    assert page.js("$('.comment').scrollWidth <= $('.comment').clientWidth")
    assert page.rect(".comment a")["top"] >= page.rect(".byline")["bottom"]

    page.run("$('.comment').hidden = true")
    assert page.style(".comment", "display") == "none"

    page.run("$('.comment').hidden = false; $('.comment').style.width = '304px'")
    page.run("$('.comment a').prepend('Read the whole conversation ')")
    assert page.rect(".byline")["width"] > 100, "a long link squeezes the name"

    page.run("$('bdi').textContent = 'Alexandra'")
    page.run("$('.byline').insertAdjacentHTML('afterend', `<p>${'An ordinary comment. '.repeat(10)}</p>`)")
    assert page.rect(".byline")["width"] > 100, "the comment's text squeezes the name"
