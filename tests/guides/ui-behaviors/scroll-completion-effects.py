NATIVE = "scrollBy(0, 0) instanceof Promise"
BREAK = {"await (scrolling ?? cameToRest(target))": "{}"}
NOTE_ARRIVALS = """
window.arrivals = [];
$('#answer').addEventListener('focus', ({ target }) => {
  const { top, height } = target.getBoundingClientRect();
  arrivals.push(Math.abs(top + height / 2 - innerHeight / 2));
});
"""
CLIP_ANSWER_IN_PANEL = """
window.scrollTo = () => {};  // no promise and no movement: the fallback after an interruption
$('#jump').insertAdjacentHTML('afterend', '<div id="panel" style="height: 60px; overflow: auto"></div>');
$('#answer').style.marginTop = '100px';
$('#panel').append($('#answer'));
"""


def check(page):
    page.run(NOTE_ARRIVALS)
    page.click("#jump")
    page.until("arrivals.length === 1")
    assert page.js("arrivals[0]") < 2

    page.run("$('#answer').blur(); $('#jump').click()")
    page.until("arrivals.length === 2")

    page.run("$('#jump').focus(); scrollTo(0, 0); $('#jump').click(); scrollTo(0, 20)")
    page.frames(20)
    assert page.focused("#jump")
    assert page.js("arrivals.length") == 2

    assert (
        page.run("""
        $('#answer').style.backgroundColor = 'rgb(200, 220, 255)';
        $('#answer').getAnimations().forEach(flash => flash.cancel());
        $('#jump').click();
        while (!$('#answer').getAnimations().length) await new Promise(requestAnimationFrame);
        $('#answer').getAnimations()[0].currentTime = 1199.9;
        return getComputedStyle($('#answer')).backgroundColor;
    """)
        .replace("rgba", "rgb")
        .startswith("rgb(200, 220, 255")
    ), "the flash ends on the element's own colour"

    page.run("$('html').style.scrollPaddingTop = '80px'; $('#answer').style.height = '150vh'; $('#jump').click()")
    page.until("Math.abs($('#answer').getBoundingClientRect().top - 80) < 2")

    page.goto()
    page.run(NOTE_ARRIVALS + CLIP_ANSWER_IN_PANEL)
    page.click("#jump")
    page.frames(30)
    assert page.js("arrivals.length") == 0, "the fallback focuses a target that its panel hides"
    page.run("$('#panel').scrollTop = 100")
    page.click("#jump")
    page.until("arrivals.length === 1")

    page.goto()
    page.run("""
        document.body.insertAdjacentHTML('beforeend', '<input id="search" aria-label="Search">');
        scrollTo(0, 0);
        $('#jump').click();
        $('#search').focus({ preventScroll: true });
    """)
    page.until("$('#answer').getAnimations().length")
    assert page.focused("#search"), "arriving takes focus from a field that the user has moved to"
