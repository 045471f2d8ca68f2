NATIVE = "'cookieStore' in window"
BREAK = {"{ name, value, expires, sameSite: 'lax' }": "{ name, value }"}
WITHOUT = ["api.Window.cookieStore"]
CHOOSE = "$('select').value = 'USD'; $('select').dispatchEvent(new Event('change', {bubbles: true}))"


def check(page):
    page.run("$('.currency').before($('.currency').cloneNode(true))")  # the copy is the one used
    page.run(CHOOSE.replace("USD", "EUR") + ";" + CHOOSE)  # the later of two quick choices wins
    page.until("$('output').value === 'Saved.'")
    cookie = page.driver.get_cookie("currency")
    page.goto()
    page.until("$('select').value === 'USD'")
    page.run("document.cookie = 'currency=EUR; path=/'")
    if page.engine == "webkit" or not page.js("!!window.cookieStore"):
        page.run("dispatchEvent(new Event('focus'))")
    page.until("$('select').value === 'EUR'")
    page.run("document.cookie = 'currency=unknown; path=/'; dispatchEvent(new Event('focus'))")
    page.frames(5)
    assert page.js("$('select').value") == "EUR"
    page.run("$('select').add(new Option('50%')); document.cookie = 'currency=50%; path=/'")
    page.run("dispatchEvent(new Event('focus'))")
    page.until("$('select').value === '50%'")
    page.driver.delete_cookie("currency")
    assert (cookie["value"], cookie["path"], "expiry" in cookie) == ("USD", "/", True)

    saved = page.run("""
        const source = await (await fetch('/example.js')).text();
        return new Function(`${source}; return setCookie('count', 5);`)();
    """)
    page.driver.delete_cookie("count")
    assert saved, "a stored number was reported as lost"

    page.goto()
    page.run(CHOOSE)
    page.until("$('output').value === 'Saved.'")
    page.goto("/next")
    page.run(CHOOSE.replace("USD", "EUR"))
    page.until("$('output').value === 'Saved.'")
    page.run("history.back()")
    page.until("location.pathname === '/' && $('select').value === 'EUR'")

    page.run("""
        const form = document.body.appendChild(document.createElement('form'));
        form.append($('.currency'));
        form.insertAdjacentHTML('beforeend', '<button type="reset">Reset</button>');
    """)
    page.click("[type=reset]")  # takes the window's focus now, which also shows the saved choice
    page.run(CHOOSE)
    page.until("document.cookie.includes('USD') && $('output').value === 'Saved.'")
    page.frames(5)
    page.click("[type=reset]")
    page.until("$('output').value === '' && $('select').value === 'USD'")
    page.driver.delete_cookie("currency")


fallback = check
