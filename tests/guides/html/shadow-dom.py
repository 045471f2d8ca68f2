NATIVE = "'attachShadow' in Element.prototype"
BREAK = {"root.adoptedStyleSheets = [sheet];": "document.adoptedStyleSheets = [sheet];"}


def check(page):
    page.run("""
      window.root = $('note-card').shadowRoot;
      document.addEventListener('dismiss', event => { window.dismissed = event.target.localName; });
      document.body.insertAdjacentHTML('beforeend', '<button>Out</button><style>button { width: 400px }</style>');
    """)
    assert page.style("button", "padding-left") != "16px"
    assert page.js("getComputedStyle(root.querySelector('button')).paddingLeft") == "16px"
    assert page.js("root.querySelector('button').offsetWidth") < 200 < page.rect("button")["width"]
    footer = "root.querySelector('[name=footer]').parentElement"
    assert page.js(f"{footer}.hidden")
    page.run("$('note-card').insertAdjacentHTML('afterbegin', '<small slot=footer>Ops team</small>');")
    page.wait(lambda: page.visible("small"))
    assert page.js(footer).aria_role != "contentinfo"
    assert page.rect("h2")["top"] < page.rect("p")["top"] < page.rect("small")["top"]
    box = page.js("root.querySelector('button').getBoundingClientRect().toJSON()")
    page.click_at(int(box["left"]) + 10, int(box["top"]) + 10)
    page.until("window.dismissed === 'note-card'")
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>* { padding: 0; border: 0 }</style>')")
    assert page.rect("h2")["left"] - page.rect("note-card")["left"] == 17

    page.run("""
      const outer = document.body.appendChild(document.createElement('div')).attachShadow({mode: 'open'});
      outer.innerHTML = '<note-card><slot slot="footer"></slot></note-card>';
      window.forwarded = outer.firstChild.shadowRoot.querySelector('#footer');
      window.outerHost = outer.host;
    """)
    assert page.js("forwarded.hidden"), "an empty forwarded slot counts as content"
    page.run("outerHost.innerHTML = '<p>Posted today</p>'")
    page.until("!forwarded.hidden")

    page.run("""
      $('template').content.querySelector('#footer').prepend(' ');  // as a formatter would
      document.body.insertAdjacentHTML('beforeend', '<note-card id=plain>Soon<i slot=footer>Ops</i></note-card>');
    """)
    page.wait(lambda: page.visible("#plain i"))
    heading, text = page.js("[...$('#plain').shadowRoot.querySelectorAll('slot')].slice(0, 2)")
    assert text.rect["y"] > heading.rect["y"]

    assert page.run("""
      $('template').content.querySelector('#footer').insertAdjacentHTML('afterend', '<button>More</button>');
      const card = document.createElement('note-card');
      let dismissed = false;
      card.addEventListener('dismiss', () => { dismissed = true; });
      card.shadowRoot.querySelector('button').click();
      return !dismissed;
    """), "another button dismisses the card"

    page.run("""
      $('template').content.querySelector('#footer').prepend(document.createElement('hr'));
      document.body.insertAdjacentHTML('beforeend', '<note-card id=ruled><i slot=footer>Ops</i></note-card>');
    """)
    page.wait(lambda: page.visible("#ruled i"), "a footer that starts with a rule shows")
