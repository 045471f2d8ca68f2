from eval.browser.pixels import near, painted, pixel
from eval.browser.styles import restyle

NATIVE = "CSS.supports('mask-composite', 'subtract')"
BREAK = {" subtract,": ","}
TICKET, PHOTO, STATUS = (124, 45, 18), (40, 90, 160), (21, 128, 61)


def assert_holes_show(page, behind):
    ticket = painted(page, ".ticket")
    middle = ticket.height / 2
    for x in (6, ticket.width - 7):
        assert near(pixel(ticket, x, middle), behind)
        assert near(pixel(ticket, x, middle - 22), TICKET)
    person = painted(page, ".person")
    assert near(pixel(person, 68, 68), STATUS)
    assert near(pixel(person, 60, 60), behind)
    assert near(pixel(person, 40, 40), PHOTO)


def check(page):
    assert_holes_show(page, (253, 230, 138))
    restyle(page, ".scene", "background", "rgb(200, 220, 255)")
    restyle(page, ".ticket", "font-size", "2rem")
    assert_holes_show(page, (200, 220, 255))
    restyle(page, ".scene", "display", "block")
    assert page.rect(".person")["width"] == 80  # or the badge leaves its hole
    page.run("document.body.insertAdjacentHTML('beforeend', '<p class=status>Saved</p>')")
    assert page.style("p.status", "position") == "static"

    restyle(page, ".scene", "display", "grid")
    restyle(page, ".scene", "align-items", "stretch")
    restyle(page, ".scene", "height", "600px")
    assert page.rect(".person") == page.rect(".person img")

    page.run("$('.status').hidden = true")
    assert page.style(".person img", "mask-image") == "none", "the hole outlives its badge"
    page.run("""const photo = $('.person img');
        photo.src = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="300" height="200"/>';
        photo.style.height = 'auto';
        await photo.decode();""")
    assert page.rect(".person img")["height"] == 80, "a wide photo becomes an oval"
    page.run("$('.ticket').textContent = 'W'.repeat(80)")
    assert page.js("$('.ticket').scrollWidth <= $('.scene').clientWidth"), "a long word overflows"

    page.goto()
    page.run("document.documentElement.style.fontSize = '24px'; document.body.style.width = '300px'")
    assert page.rect(".ticket")["width"] > 200, "with large text on a phone, the ticket is one letter wide"
