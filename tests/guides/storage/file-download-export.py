NATIVE = "'download' in HTMLAnchorElement.prototype"
BREAK = {r"'\uFEFF', ": ""}
EXPECTED = '\ufeff"Name","Amount"\r\n"Zoë ""Z"", #1",-12.5\r\n"\'=1+1",""\r\n'.encode()
# A driver can't operate the system's dialog, so the picker answers with a real handle to a private file.
PICK = """
window.showSaveFilePicker = async ({suggestedName}) => {
  window.opened++;
  if (!window.cancelled) { window.cancelled = true; throw new DOMException('', 'AbortError'); }
  return window.picked = await (await navigator.storage.getDirectory()).getFileHandle(suggestedName, {create: true});
};
"""


def check(page):
    if page.js("'showSaveFilePicker' in window"):
        page.run(PICK)
        page.click("button")
        page.until("window.cancelled")
        assert page.text("[role=status]") == ""
        page.run("window.opened = 0; $('button').click(); $('button').click()")
        assert page.js("opened") == 1
        page.until("$('[role=status]').textContent === 'Saved payments.csv.'")
        assert bytes(page.js("[...new Uint8Array(await (await picked.getFile()).arrayBuffer())]")) == EXPECTED
        page.run("window.showSaveFilePicker = async () => { throw new DOMException('', 'SecurityError'); }")

    if page.engine == "webkit":  # its driver has no downloads folder, so read what the link would save
        page.run("HTMLAnchorElement.prototype.click = function () { window.link = this; }")
    page.click("button")
    page.until("$('[role=status]').textContent === 'Download started.'")
    if page.engine == "webkit":
        assert page.js("link.download") == "payments.csv"
        assert bytes(page.js("[...new Uint8Array(await (await fetch(link.href)).arrayBuffer())]")) == EXPECTED
    else:
        saved = page.downloads / "payments.csv"
        page.wait(lambda: saved.exists() and saved.read_bytes() == EXPECTED, "the file is downloaded whole")

    fields = page.run("""
        const source = await (await fetch('/example.js')).text();
        return new Function(`${source}; return ['-12.50', '-1+1'].map(csvField);`)();
    """)
    assert fields == ["-12.50", '"\'-1+1"'], "a negative amount stays a number, and a formula doesn't run"
