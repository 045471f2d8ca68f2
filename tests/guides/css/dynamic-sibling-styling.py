from eval.browser.pixels import computed_colour, contrast
from eval.browser.styles import emulate

NATIVE = "CSS.supports('order', 'sibling-index()')"
BREAK = {"--index: sibling-index();": ""}
# Replays the entrance, and reads each item's opacity at a given time.
OPACITIES = """
$('.tags').style.display = 'none';
$('.tags').getAnimations({subtree: true});
$('.tags').style.display = '';
const animations = $('.tags').getAnimations({subtree: true});
for (const animation of animations) { animation.pause(); animation.currentTime = args[0]; }
const opacities = $$('li').map(item => Number(getComputedStyle(item).opacity));
for (const animation of animations) animation.finish();
return opacities;
"""


def colours(page):
    return [computed_colour(page, f"li:nth-child({n})", "background-color") for n in range(1, 5)]


def check(page):
    first, second, third, fourth = page.run(OPACITIES, 150)
    assert 1 > first > second > third > fourth == 0
    before = colours(page)
    assert len(set(before)) == 4

    page.run("for (let i = 0; i < 36; i++) $('.tags').append($('li').cloneNode(true));")
    after = colours(page)
    assert after[0] == before[0] and after[1] != before[1]
    assert set(page.run(OPACITIES, 901)) == {1}

    page.run("$('.tags').insertAdjacentHTML('afterend', '<ul class=tags><li>One</li><li>Two</li></ul>')")
    later = [computed_colour(page, f".tags + .tags > :nth-child({n})", "background-color") for n in (1, 2)]
    assert later == [before[0], before[2]], "a second list is numbered too"
    page.run("$('.tags + .tags').remove()")

    if page.engine == "chromium":
        emulate(page, "prefers-reduced-motion", "reduce")
        assert set(page.run(OPACITIES, 0)) == {1}

    page.run("$('.tags').style.width = '300px'; $('li').textContent = 'Design'.repeat(15)")
    assert page.js("$('.tags').scrollWidth") == 300

    page.run("document.documentElement.style.colorScheme = 'dark'; $('li').innerHTML = '<a href=/design>Design</a>'")
    assert contrast(computed_colour(page, "a", "color"), colours(page)[0]) >= 4.5
    page.run("$('.tags').hidden = true")
    assert not page.visible(".tags")
