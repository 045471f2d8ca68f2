from eval.browser.styles import without

NATIVE = "CSS.supports('at-rule(@media)')"
BREAK = {"at-rule(@view-transition)": "at-rule(@unknown)"}
FADES = "getComputedStyle($('main')).animationName === 'fade-in'"


def check(page):
    has_rule = page.js("'CSSViewTransitionRule' in window")
    assert page.js(FADES) != has_rule
    assert page.js("$('html').matches('.view-transitions')") == (has_rule and not page.native)

    assert page.js("CSS.supports('not at-rule(@layer)')") != page.native
    assert not page.js("CSS.supports('at-rule(@container style(--a))') || CSS.supports('at-rule(@charset)')")

    page.run("$('html').className = '';")
    without(page, "at-rule(")
    assert page.js(FADES)
    page.until("!$('main').getAnimations().length")  # one that lingers would keep a stacking context
