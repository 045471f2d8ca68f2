NATIVE = "navigator.clipboard?.write"
BREAK = {"'text/html': new Blob([html], { type: 'text/html' }),": ""}
PASTE_IMAGE = """
const clipboardData = new DataTransfer(), png = await new Promise(resolve => $('canvas').toBlob(resolve));
clipboardData.items.add(new File([png], 'image.png', {type: 'image/png'}));
for (const type of args) clipboardData.setData(type, 'cells');
return !$('textarea').dispatchEvent(Object.assign(new Event('paste', {cancelable: true}), {clipboardData}));
"""
CHOOSE_IMAGE = """
const chosen = new DataTransfer(), png = await new Promise(resolve => $('canvas').toBlob(resolve));
chosen.items.add(new File([png], 'image.png', {type: 'image/png'}));
$('[type=file]').files = chosen.files;
$('[type=file]').dispatchEvent(new Event('change'));
"""


def wait_for_clipboard(page, kind):
    """In Chromium, `write()` can resolve before the clipboard has the data."""
    if page.engine == "chromium":
        page.until("(await navigator.clipboard.read())[0].types.includes(args[0])", kind)


def check(page):
    if page.engine == "chromium":
        page.cdp("Emulation.setFocusEmulationEnabled", enabled=True)
        permissions = ["clipboardReadWrite", "clipboardSanitizedWrite"]
        page.cdp("Browser.grantPermissions", permissions=permissions, origin=page.origin)
    page.run("document.body.append(Object.assign(document.createElement('div'), {id: 'rich', contentEditable: true}))")
    page.run("$('td').innerHTML = '<div>Tea</div>'")
    page.run("Object.assign($('table').insertRow(), {hidden: true, innerHTML: '<td>Filtered out</td>'})")
    page.run("Object.assign($('table').rows[1].insertCell(0), {hidden: true, textContent: 'Hidden column'})")
    page.click("#copy-table")
    page.until("$('[role=status]').textContent === 'Table copied.'")
    wait_for_clipboard(page, "text/plain")
    page.click("textarea")
    page.press("control+v")
    page.until(r"$('textarea').value.trim() === 'Item\tCost\nTea\t4'")
    page.run("$('#rich').focus()")
    page.press("control+v")
    page.until("$$('#rich td').length === 2")
    page.run("$('#rich').remove()")

    page.click("#copy-chart")
    page.until("$('[role=status]').textContent === 'Chart copied.'")
    wait_for_clipboard(page, "image/png")
    page.click("textarea")
    if page.engine == "chromium":
        page.press("control+v")
    else:  # headless Firefox and WebKitGTK give a paste event no image
        assert page.run(PASTE_IMAGE)
    page.until("$('#attachments img').naturalWidth === 80")
    assert page.text("[role=status]") == "Images attached: 1."
    assert not page.run(PASTE_IMAGE, "text/html", "text/plain"), "text with a picture of itself pastes as text"
    page.run(CHOOSE_IMAGE)
    assert page.js("$$('#attachments img').map(image => image.alt)") == ["image-1.png", "image-2.png"]

    page.run("""
        $('table').style.display = 'grid';
        for (const part of $$('tbody, tr:not([hidden])')) part.style.display = 'contents';
        $('td div').innerHTML = '<a href="/tea">Tea</a>';
        document.body.append(Object.assign(document.createElement('div'), {id: 'rich', contentEditable: true}));
    """)
    page.click("#copy-table")
    page.until("$('[role=status]').textContent === 'Table copied.'")
    wait_for_clipboard(page, "text/plain")
    page.run("$('#rich').focus()")
    page.press("control+v")
    page.until("$$('#rich td').length === 2")
    assert page.js("$('#rich a').getAttribute('href')") == f"{page.origin}/tea"
    page.run("$('#rich').remove()")

    page.run("""
        Object.assign($('table').insertRow(), {style: 'visibility: collapse', innerHTML: '<td>Filtered out</td>'});
        $('td div').innerHTML = '<img alt="Tea" src="/tea.png" srcset="/tea.png 1x">';
        navigator.clipboard.write = async ([item]) => { window.html = await (await item.getType('text/html')).text(); };
    """)
    page.click("#copy-table")
    html = page.until("window.html")
    assert "Filtered out" not in html
    assert '"/tea.png' not in html and f"{page.origin}/tea.png" in html

    for lock in ("readOnly", "disabled"):
        page.run("Object.assign($('textarea'), {readOnly: false, [args[0]]: true})", lock)
        page.run(PASTE_IMAGE)
        assert page.js("$$('#attachments img').length") == 2, f"a {lock} field takes no image"
