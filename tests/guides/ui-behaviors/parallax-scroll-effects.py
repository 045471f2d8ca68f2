from eval.browser.animations import prefer_reduced_motion

NATIVE = "CSS.supports('animation-timeline', 'view()')"
BREAK = {"animation-timeline: --scene;": ""}


def shifts(page, block):
    """How far each layer is from the middle of the scene, which it must still cover."""
    page.run("$('.scene').scrollIntoView({block: args[0]})", block)
    page.frames(3)
    scene, layers = page.rect(".scene"), [page.rect(".far"), page.rect(".near")]
    assert all(layer["top"] <= scene["top"] and layer["bottom"] >= scene["bottom"] for layer in layers)
    return [round(layer["top"] + layer["height"] / 2 - scene["top"] - scene["height"] / 2) for layer in layers]


def check(page):
    if page.native:
        page.wait(lambda: shifts(page, "end") == [-30, -10])
        page.wait(lambda: shifts(page, "start") == [30, 10])
    else:
        assert shifts(page, "end") == shifts(page, "start") == [0, 0]
    page.run("$('.scene').insertAdjacentHTML('beforeend', '<button>Book a walk</button>')")
    page.click(".scene button")  # raises if a layer covers it
    if page.engine == "chromium":
        prefer_reduced_motion(page)
        page.wait(lambda: shifts(page, "start") == [0, 0])
    # An app shell's column must not squash it.
    page.run("document.body.style.cssText = 'display: flex; flex-direction: column; height: 100vh'")
    assert page.rect(".scene")["height"] > page.js("innerHeight") / 2
    page.run("$('.scene').insertAdjacentHTML('beforeend', '<p>Row</p>'.repeat(20))")
    assert page.rect(".scene p:last-child")["bottom"] < page.rect(".scene")["bottom"]
    page.run("$('.near').style.setProperty('--travel', '-40px')")
    assert round(page.rect(".near")["height"] - page.rect(".scene")["height"]) == 80

    page.goto()
    page.run("document.body.style.cssText = 'color: white; background: black'")
    assert page.style(".scene h2", "color") == "rgb(0, 0, 0)", "a page's pale text is lost on Canvas"

    page.run("""
      document.body.style.width = '320px';
      $('.scene').insertAdjacentHTML('beforeend', '<p style="width: 36rem; max-width: 100%">Six miles.</p>');
    """)
    assert page.rect(".scene p")["width"] == 320, "fluid content is wider than the scene that clips it"
