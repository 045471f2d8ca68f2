from aiohttp import web

NATIVE = "'agentInvoked' in SubmitEvent.prototype"
BREAK = {'toolname="book_table"': ""}
CHROMIUM_FLAGS = ["--enable-experimental-web-platform-features"]
BEHIND_FLAG = ["chromium"]
bookings = []


async def book(request):
    bookings.append(dict(await request.post()))
    return web.json_response({"reference": "T42"})


ROUTES = [web.post("/bookings", book)]


def check(page):
    if page.native:
        schema = page.until("(await document.modelContext.getTools())[0]?.inputSchema")
        assert schema["required"] == ["guest", "people"] and schema["properties"]["people"]["maximum"] == 8
        page.run("""const [tool] = await document.modelContext.getTools();
            document.modelContext.executeTool(tool, {guest: 'Ada', people: 3}).then(text => window.answer = text)""")
        page.until("$('#status').textContent.includes('Check it') && $('form').matches(':tool-form-active')")
        assert not bookings
    else:
        page.type("[name=guest]", "Ada")
        page.type("[name=people]", "3")
    page.click("button")
    page.until("$('#status').textContent.includes('T42')")
    assert bookings == [{"guest": "Ada", "people": "3"}]
    if page.native:
        page.until("window.answer?.includes('T42')")

    page.run("$('[name=people]').value = 4")
    for _ in range(2):  # presses before the reply, then after it
        page.run("$('#status').textContent = ''; $('button').click(); $('button').click()")
        page.until("$('#status').textContent.includes('T42')")
    assert [booking["people"] for booking in bookings] == ["3", "4"]

    if page.native:
        page.run("""const [tool] = await document.modelContext.getTools();
            const {signal} = window.call = new AbortController();
            document.modelContext.executeTool(tool, {guest: 'Bo', people: 2}, {signal}).catch(() => {})""")
        page.until("$('#status').textContent.includes('Check it')")
        page.run("call.abort()")
        page.until("$('#status').textContent === ''")

        page.run("""const [tool] = await document.modelContext.getTools();
            document.modelContext.executeTool(tool, {guest: 'Cy', people: 2}).catch(() => {});
            $('form').insertAdjacentHTML('beforeend', '<button type=reset>Clear</button>')""")
        page.until("$('#status').textContent.includes('Check it')")
        page.click("[type=reset]")
        page.until("$('#status').textContent === ''")

    assert page.run("""
        const real = fetch;
        let dropFirst;
        window.fetch = () => new Promise((_, reject) => { dropFirst = reject; window.fetch = real; });
        for (const people of [5, 6]) {
          $('[name=guest]').value = 'Di'; $('[name=people]').value = people; $('#booking').requestSubmit();
        }
        const pause = () => new Promise(resolve => setTimeout(resolve, 20));
        $('#status').textContent = '';
        while (!$('#status').textContent) await pause();
        dropFirst();
        await pause();
        return $('#status').textContent.includes('T42');
    """), "an older request's failure replaced the confirmation"
    page.run("$('#status').textContent = ''; $('#booking').requestSubmit()")
    page.until("$('#status').textContent.includes('T42')")
    assert [booking["people"] for booking in bookings] == ["3", "4", "6"]

    assert page.run("""
        document.body.insertAdjacentHTML('afterbegin', '<form id="search"></form>');
        await import(location.origin + '/example.js?again');
        let untouched;
        $('#search').onsubmit = event => { untouched = !event.defaultPrevented; event.preventDefault(); };
        $('#search').requestSubmit();
        return untouched;
    """), "the script took over the page's search form"

    page.goto()
    page.run("""window.fetch = async () => new Response(null, {status: 204});
        $('[name=guest]').value = 'Ed'; $('[name=people]').value = 2""")
    page.click("button")
    page.until("$('#status').textContent === 'Booked.'")

    if page.native:
        page.run("""const [tool] = await document.modelContext.getTools();
            const activated = new Promise(resolve => document.modelContext.addEventListener('toolactivated', resolve));
            await document.modelContext.executeTool(tool, {unknown: 1}).catch(() => {});
            await activated""")
        assert page.text("#status") == "Booked.", "a rejected call asked for a review"
