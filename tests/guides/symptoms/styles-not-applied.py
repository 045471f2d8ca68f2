NATIVE = "'CSSLayerBlockRule' in window"
BREAK = {"@layer reset, vendor, components;": ""}


def check(page):
    assert page.style(".vendor-widget .action", "padding-top") == "16px"
    assert not page.visible(".action[hidden]")
