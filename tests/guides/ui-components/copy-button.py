NATIVE = "navigator.clipboard?.writeText"
BREAK = {"await navigator.clipboard.writeText(": "await String("}


def check(page):
    page.run("document.body.append(Object.assign(document.createElement('textarea'), {ariaLabel: 'Paste here'}))")
    page.run("$('#command').append('\\n')")  # as Markdown renderers end a code block
    for source, text in (("command", "git switch --create fix-login"), ("invite", "https://example.com/join/k3x")):
        page.click(f"[data-copy={source}]")
        page.until("$(args[0]).textContent === 'Copied'", f"[data-copy={source}] + span")
        page.click("textarea")
        page.press("control+a", "control+v")
        page.until("$('textarea').value === args[0]", text)

    page.run(
        "Object.defineProperty(navigator, 'clipboard', {value: undefined, configurable: true})"
    )  # as on plain HTTP
    page.click("[data-copy=command]")
    assert page.text("[role=status]").startswith("Couldn't copy")
    assert page.js("getSelection().toString().trim()") == "git switch --create fix-login"

    page.run("$('#command').textContent = 'x'.repeat(400)")
    assert page.js("document.documentElement.scrollWidth <= innerWidth"), "a long command widens the page"
    page.run("""
      const writeText = async (text) => { window.copied = text; };
      Object.defineProperty(navigator, 'clipboard', {value: {writeText}});
      $('pre').outerHTML = '<details><summary>Show</summary><pre id="command">git status</pre></details>';
      $('details').outerHTML = `<details><summary>Commands</summary>${$('details').outerHTML}</details>`;
    """)
    page.click("[data-copy=command]")
    page.until("window.copied === 'git status'")

    page.run("navigator.clipboard.writeText = () => Promise.reject(new Error('Blocked'))")
    page.click("[data-copy=command]")
    page.until("!$('details:not([open])') && getSelection().toString().trim() === 'git status'")
