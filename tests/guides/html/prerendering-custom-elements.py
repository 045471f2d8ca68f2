NATIVE = "'shadowRootMode' in HTMLTemplateElement.prototype"
BREAK = {"this.shadowRoot ?? ": ""}
# A frame with the same markup and no script shows the component before hydration.
WITHOUT_SCRIPT = r"""
const frame = Object.assign(document.createElement('iframe'), {title: 'Before hydration'});
frame.srcdoc = (await (await fetch('/')).text()).replace(/<script.*?<\/script>/g, '');
await new Promise(resolve => { frame.onload = resolve; document.body.append(frame); });
window.inner = frame.contentDocument;
window.button = inner.querySelector('like-button').shadowRoot.querySelector('button');
"""


def check(page):
    page.run(WITHOUT_SCRIPT)
    assert page.js("[button.disabled, button.textContent.trim()]") == [True, "41"]
    assert page.js("inner.defaultView.getComputedStyle(button).paddingLeft") == "16px"
    before = page.js("button.getBoundingClientRect().toJSON()")
    page.run("inner.body.append(Object.assign(inner.createElement('script'), {type: 'module', src: '/example.js'}));")
    page.until("button.isConnected && !button.disabled")
    assert page.js("button.getBoundingClientRect().toJSON()") == before

    page.press("tab", "enter")
    page.until("$('like-button').shadowRoot.querySelector('span').textContent === '42'")
    page.run("window.made = document.createElement('like-button'); made.shadowRoot.querySelector('button').click();")
    assert page.js("made.shadowRoot.querySelector('span').textContent") == "1"

    page.run("""
      const box = document.body.appendChild(document.createElement('div'));
      box.setHTMLUnsafe(`<like-button><template shadowrootmode="open" shadowrootclonable>
        <button class=like disabled>Like <span class=count>0</span></button></template></like-button>`);
      window.copy = box.firstChild.cloneNode(true).cloneNode(true);
    """)
    assert page.js("copy.matches(':defined')"), "a copy of a copy fails to upgrade"

    page.run("""
      copy.shadowRoot.querySelector('button').insertAdjacentHTML('afterbegin', '<span>+</span>');
      copy.setAttribute('count', 7);
    """)
    assert page.js("copy.shadowRoot.querySelector('button').textContent") == "+Like 7", "the count went into an icon"

    page.run("""
      window.box = document.body.appendChild(document.createElement('div'));
      box.setHTMLUnsafe(`<like-button><template shadowrootmode="open"><button>Share</button>
        <button class=like disabled>Like <span class=count>0</span></button></template></like-button>`);
    """)
    assert not page.js("box.firstChild.shadowRoot.querySelector('.like').disabled"), "another button was hydrated"
