NATIVE = "'cookieStore' in window"
BREAK = {"await cookieStore.set({ name, value, expires, sameSite: 'lax' });": "await cookieStore.set({ name, value });"}
CHOOSE = "$('select').value = 'USD'; $('select').dispatchEvent(new Event('change', {bubbles: true}))"


def check(page):
    page.run(CHOOSE)
    page.until("$('output').value === 'Prices will be in USD.'")
    cookie = page.driver.get_cookie("currency")
    page.driver.delete_cookie("currency")
    assert (cookie["value"], cookie["path"], "expiry" in cookie) == ("USD", "/", True)
