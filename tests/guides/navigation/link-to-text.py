NATIVE = "'fragmentDirective' in document"
BREAK = {".replace(/-/g, '%2D')": ""}
SELECT_ACROSS_BLOCKS = """
const next = Object.assign(document.createElement('p'), {textContent: 'Neap tides follow.'});
$('.quotable p').after(next);
getSelection().setBaseAndExtent($('.quotable span').firstChild, 13, next.firstChild, 7);  // both inside a word
$('.quotable button').click();
"""
SELECT_A_REPEAT = """
const far = Object.assign(document.createElement('p'), {textContent: 'Neap tides are weak.'});
far.style.marginBlock = '300vh';
$('.quotable').append(far);
getSelection().setBaseAndExtent(far.firstChild, 11, far.firstChild, 19);
document.body.prepend('Some are weak.');
$('.quotable button').click();
"""

SELECT_PART_OF_A_POSSESSIVE = """
const text = $('.quotable').appendChild(document.createElement('p')).appendChild(new Text("The moon's pull"));
getSelection().setBaseAndExtent(text, 0, text, 6);
$('.quotable button').click();
"""

SELECT_AFTER_A_SPLIT_WORD = """
const line = Object.assign(document.createElement('p'), {innerHTML: "<em>Sea</em>'s range is huge"});
$('.quotable').append(line);
getSelection().setBaseAndExtent(line.lastChild, 12, line.lastChild, 16);
$('.quotable button').click();
"""

SELECT_IN_CODE = r"""
const code = $('.quotable').appendChild(document.createElement('pre')).appendChild(new Text('f();\n  let x  = 1'));
getSelection().setBaseAndExtent(code, 11, code, 17);
$('.quotable button').click();
"""

SELECT_A_WIDE_SPACE = r"""
const title = $('.quotable').appendChild(document.createElement('p')).appendChild(new Text('One\u3000Tides'));
getSelection().setBaseAndExtent(title, 0, title, 9);
$('.quotable button').click();
"""

SELECT_AFTER_A_NO_BREAK_SPACE = r"""
const name = $('.quotable').appendChild(document.createElement('p')).appendChild(new Text('It\u2019s Dr\xa0Lee now'));
getSelection().setBaseAndExtent(name, 8, name, 15);
$('.quotable button').click();
"""


def check(page):
    page.run(SELECT_IN_CODE)
    assert page.js("$('.quotable a').hash") == "#tides:~:text=let-,x,%3D%201"
    page.run(SELECT_AFTER_A_SPLIT_WORD)
    assert page.js("$('.quotable a').hash") == "#tides:~:text=range%20is-,huge"
    page.run(SELECT_PART_OF_A_POSSESSIVE)
    assert page.js("$('.quotable a').hash") == "#tides:~:text=The%20moon's"
    page.run(SELECT_ACROSS_BLOCKS)
    assert page.js("$('.quotable a').hash") == "#tides:~:text=well%2Dknown-,full%20moon.,Neap%20tides"
    page.run("getSelection().selectAllChildren($('.quotable span')); $('.quotable button').click()")
    assert page.js("$('.quotable a').hash") == "#tides:~:text=well%2Dknown%20full%20moon"
    if page.native:
        page.click(".quotable a")
        page.until("location.hash === '#tides'")
    if page.native and page.engine != "webkit":  # the guide says that WebKit misses a repeat
        page.run(SELECT_A_REPEAT)
        page.click(".quotable a")
        page.until("scrollY > innerHeight")
    page.run(SELECT_A_WIDE_SPACE)
    assert page.js("$('.quotable a').hash") == "#tides:~:text=One%E3%80%80Tides"

    page.goto("/?article=7")
    page.run("document.head.insertAdjacentHTML('afterbegin', '<base href=/>')")
    page.click(".quotable button")
    assert page.js("$('.quotable a').href") == f"{page.origin}/?article=7#tides"

    page.run(SELECT_AFTER_A_NO_BREAK_SPACE)
    assert page.js("$('.quotable a').hash") == "#tides:~:text=Lee%20now"  # with a prefix, Firefox finds nothing
