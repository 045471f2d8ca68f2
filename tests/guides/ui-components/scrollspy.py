from eval.browser.pixels import text_contrast

NATIVE = "CSS.supports('scroll-target-group: auto')"
BREAK = {"scroll-target-group: auto; position": "position"}


def current_is(page, name):
    painted = "$$('.toc a').filter(a => getComputedStyle(a).textDecorationLine === 'underline')"
    page.until(f"[...{painted}, ...$$('.toc [aria-current]')].map(a => a.text).join() === args[0]", f"{name},{name}")


def check(page):
    current_is(page, "Install")
    page.run("scrollTo({top: $('#configure').offsetTop + 50, behavior: 'instant'})")
    current_is(page, "Configure")
    page.run("scrollTo({top: 99999, behavior: 'instant'})")
    current_is(page, "Help")
    assert page.js("location.hash") == "" and 0 <= page.rect("nav")["top"] < 20
    page.click("[href='#install']")
    current_is(page, "Install")

    # A short section is added later, with its link.
    page.run("""
        $('#configure').insertAdjacentHTML('beforebegin', '<div id="note" style="height: 100px">Note</div>');
        $('.toc a').insertAdjacentHTML('afterend', '<a href="#note">Note</a>');
    """)
    page.click("[href='#note']")
    current_is(page, "Note")
    page.run("$$('#note, [href=\"#note\"]').forEach(element => element.remove())")

    # A real page has a site navigation too, which is there when the script starts.
    page.run("""
        document.body.insertAdjacentHTML('beforeend', '<nav id="site"><a href="/" aria-current="page">Home</a></nav>');
        await import(location.origin + '/example.js?again');
        scrollTo({top: $('#configure').offsetTop + 50, behavior: 'instant'});
    """)
    current_is(page, "Configure")
    assert page.js("$('#site a').ariaCurrent") == "page"

    page.js("document.documentElement.style.colorScheme = 'dark'")
    assert text_contrast(page, ".toc [aria-current]") >= 4.5
    page.js("document.documentElement.style.colorScheme = ''")

    # The sections scroll in a box, and one link has lost its target.
    page.run("""
        $('#help').removeAttribute('id');
        scrollTo({top: 0, behavior: 'instant'});
        Object.assign($('.layout').style, {height: '80vh', overflow: 'auto'});
    """)
    current_is(page, "Install")
    page.run("$('.layout').scrollTop = $('#install').offsetHeight + 100")
    current_is(page, "Configure")

    # A second list, for phones, is hidden at this width.
    page.run("""
        const compact = Object.assign($('.toc').cloneNode(true), {hidden: true});
        $('.layout').before(compact);
        $('.layout').scrollTop = 0;
    """)
    page.until("$('.layout .toc [aria-current]')?.text === 'Install'")

    # Under a sticky header, a heading is followed at once by a subheading.
    page.goto()
    page.run("""
        document.documentElement.style.cssText = 'scroll-padding-top: 120px; scroll-behavior: auto';
        $('#configure h2').insertAdjacentHTML('afterend', '<h3 id="options">Options</h3>');
        $('[href="#configure"]').insertAdjacentHTML('afterend', '<a href="#options">Options</a>');
    """)
    page.click("[href='#options']")
    current_is(page, "Options")

    page.run("$('.toc a').hidden = true")
    assert not page.visible(".toc a")

    # Content that loads late pushes the section away, with no scroll.
    page.goto()
    page.run("""
        document.body.style.overflowAnchor = 'none';
        scrollTo({top: $('#configure').offsetTop + 50, behavior: 'instant'});
    """)
    current_is(page, "Configure")
    page.frames(10)
    page.run("$('#install').style.height = '500vh'")
    current_is(page, "Install")
