from aiohttp import web

NATIVE = "'onscrollend' in window"
BREAK = {"addEventListener('scrollend'": "addEventListener('scroll'"}


async def bookings(request):
    if request.query["day"] == "10":  # the session has ended
        raise web.HTTPSeeOther("/")
    return web.Response(text=f"Bookings for June {request.query['day']}")


ROUTES = [web.get("/bookings", bookings)]


def check(page, server):
    page.until("$('[role=status]').textContent === 'Bookings for June 1'")
    page.run("$('#days').scrollTo({left: 320 * 24, behavior: 'smooth'});")
    page.until("$('[role=status]').textContent === 'Bookings for June 25'")
    if page.native:  # the timer may also fire when frames stall
        days = [request.path for request in server.requests if "day=" in request.path]
        assert days == ["/bookings?day=1", "/bookings?day=25"]
    page.press("tab", "arrow_right")
    page.until("$('[role=status]').textContent === 'Bookings for June 26'")
    page.run("$('#days').style.gap = '2rem'; $('#days').children[19].scrollIntoView({inline: 'start'});")
    page.until("$('[role=status]').textContent === 'Bookings for June 20'")
    page.run("$('#days').children[9].scrollIntoView({inline: 'start'});")
    page.until("$('[role=status]').textContent === args[0]", "Couldn't load the bookings.")
    page.run("""for (const day of $('#days').children) day.style.flexBasis = '20%';
        document.dir = 'rtl';""")
    page.frames()
    page.run("$('#days').children[22].scrollIntoView({inline: 'start'});")
    page.until("$('[role=status]').textContent === 'Bookings for June 23'")
    page.run("$('#days').firstElementChild.remove(); $('#days').children[2].scrollIntoView({inline: 'start'});")
    page.until("$('[role=status]').textContent === 'Bookings for June 4'")

    height = page.rect("#days")["height"]
    page.run("document.body.style = 'display: flex; flex-direction: column; height: 50px';")
    assert page.rect("#days")["height"] == height, "a full flex column doesn't squash it"

    page.goto()
    page.run("""document.body.style = 'display: flex';
        document.body.appendChild(document.createElement('section')).append($('#days'));""")
    assert page.rect("section")["width"] == 320, "the days widen a flex item that holds them"

    page.goto()
    page.run("""for (const day of [...$('#days').children].slice(0, 3)) day.hidden = true;
        $('#days').style.marginLeft = '300px';""")
    page.frames()
    page.run("$('#days').children[5].scrollIntoView({inline: 'start'});")
    page.until("$('[role=status]').textContent === 'Bookings for June 6'")  # hidden days don't count
