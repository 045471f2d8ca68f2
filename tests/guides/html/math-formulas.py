NATIVE = "'MathMLElement' in window"
BREAK = {"<mfrac>": "<mrow>", "</mfrac>": "</mrow>"}


def check(page):
    assert page.rect("math mrow")["bottom"] <= page.rect("math msup")["top"]
    assert page.js("$('.formula').offsetWidth === $('.formula').clientWidth"), "it has a vertical scrollbar"
    height = page.rect(".formula")["height"]
    page.run("document.body.style.cssText = 'display: flex; flex-direction: column; height: 10px'")
    assert page.rect(".formula")["height"] == height, "a full flex column crops it"
    page.run("""
      document.body.style.cssText = 'display: flex; width: 300px';
      $('math').insertAdjacentHTML('beforeend', '<mo>+</mo><mi>x</mi>'.repeat(40));
    """)
    assert page.rect(".formula")["width"] <= 300, "a long formula overflows a flex row"
    page.run("document.body.style.display = 'block'; document.dir = 'rtl'; $('.formula').scrollLeft = 9999")
    assert page.rect("math > :last-child")["right"] <= page.rect(".formula")["right"] + 1, "its end is out of reach"
    page.goto()
    native = page.style("math", "display")
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>math { display: inline-flex }</style>')")
    assert page.style("math", "display") == native, "Temml's stylesheet takes its centring and spacing"
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>math { font-family: serif }</style>')")
    assert "STIX" in page.style("math", "font-family"), "Temml's stylesheet takes its font"
