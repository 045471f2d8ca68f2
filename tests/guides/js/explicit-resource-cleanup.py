NATIVE = "'DisposableStack' in window"
BREAK = {"cleanup.dispose();": ""}
CHOOSE = """
const files = new DataTransfer();
files.items.add(new File([args[0] ? await (await fetch(args[0])).blob() : 'text'], 'a.png', {type: 'image/png'}));
$('input').files = files.files;
$('input').dispatchEvent(new Event('change', {bubbles: true}));
"""


def check(page):
    for url, result in (("/photo.png", " by "), ("", "Couldn't read")):
        page.run(CHOOSE, url)
        page.until("$('output').value.includes(args[0])", result)
        assert not page.js("$('progress')")

    # The first picture takes longer than the one chosen after it.
    page.run("""const {decode} = Image.prototype;
        Image.prototype.decode = () => new Promise(done => { window.finish = done; Image.prototype.decode = decode; });
        $('output').value = '';""")
    page.run(CHOOSE, "/photo.png")
    page.run(CHOOSE, "")
    page.until("$('output').value.includes('that picture')")
    assert page.js("$$('progress').length") == 1, "the first job still shows as busy"
    page.run("finish()")
    assert page.text("output") == "Couldn't read that picture."

    page.run("$('input').value = ''; $('input').dispatchEvent(new Event('change', {bubbles: true}))")
    page.until("$('output').value === ''")
