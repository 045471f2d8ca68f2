NATIVE = "true"
BREAK = {"item.contains(document.activeElement)": "false"}
UNFOCUSABLE = """
<li hidden>Kobe <button class=remove-place>Remove</button></li>
<li>Bern <button class=remove-place style="visibility: hidden">Remove</button></li>
<li><details><summary>More</summary><button class=remove-place>Remove</button></details></li>
<li>Home <button class=remove-place disabled>Remove</button></li>
"""


def check(page):
    page.run("$('li:last-child').insertAdjacentHTML('beforebegin', args[0])", UNFOCUSABLE)
    page.run("$('.saved').insertAdjacentHTML('afterbegin', '<h2>Travel</h2>')")
    page.run("$('[aria-label$=Lima]').focus()")
    for next_focus in ("[aria-label$=Pune]", "[aria-label$=Oslo]", ".saved-title"):
        page.press("enter")
        assert page.focused(next_focus)
