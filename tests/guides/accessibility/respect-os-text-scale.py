NATIVE = "'chrome' in window"  # the tag can't be feature-detected
BREAK = {'<meta name="text-scale" content="scale">': ""}
EXEMPT = {
    "flex-item": "The example is a whole page's main element, not a part to set beside other text.",
}
FIREFOX_PREFS = {"font.size.variable.x-western": 32}  # the browser's own setting, which is the fallback


def stacked(page):
    return page.rect("article + article")["top"] > page.rect("article")["bottom"]


def check(page):
    if page.engine != "firefox":
        assert page.style("p", "font-size") == "16px"
        assert not stacked(page)
    if page.native:
        page.cdp("Emulation.setEmulatedOSTextScale", scale=2)
    elif page.engine == "webkit":  # its driver reaches no font setting
        page.js("document.documentElement.style.fontSize = '200%'")
    page.until("getComputedStyle($('p')).fontSize === '32px'")
    assert page.style("h1", "font-size") == "48px"
    assert page.engine == "webkit" or stacked(page)
    assert page.js("$$('html, article, button').every(box => box.scrollWidth <= box.clientWidth)")
    page.run("$('button').textContent = 'Unsubscribe'.repeat(10)")
    assert page.js("$$('html, article, button').every(box => box.scrollWidth <= box.clientWidth)")
    page.run("""
        $('article').style.width = '250px';
        $('article').insertAdjacentHTML('beforeend', '<input aria-label=Seat><textarea aria-label=Note></textarea>');
    """)
    assert page.js("$$('input, textarea').every(field => field.offsetWidth <= 250)"), "a field outgrows a phone"
    page.run("$('article').insertAdjacentHTML('beforeend', '<fieldset><input aria-label=Name></fieldset>')")
    assert page.rect("fieldset")["width"] <= 250, "a group of fields outgrows a phone"
    page.run("""
        const long = 'Accommodation'.repeat(10);
        $('fieldset').innerHTML = `<legend>${long}</legend><select aria-label=Room><option>${long}</select>
            <input type=submit value=${long}>`;
    """)
    assert page.js("$('html').scrollWidth <= $('html').clientWidth"), "long text in a form widens the page"
    page.run("""
        const label = 'Cancel the whole trip';
        $('fieldset').innerHTML = `<input type=button value="${label}"><input type=reset value="${label}">`;
    """)
    assert page.js("$$('fieldset input').every(box => box.scrollWidth <= box.clientWidth)"), "a label is clipped"
    page.run("$('fieldset').innerHTML = '<input type=file aria-label=Ticket style=font-size:48px>'")
    assert page.js("$('fieldset').scrollWidth <= $('fieldset').clientWidth"), "a file field spills out"
