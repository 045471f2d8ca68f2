NATIVE = "'startViewTransition' in document"
BREAK = {"  named?.item.style.removeProperty('view-transition-name');\n": ""}
TWO_QUICK_MOVES = """
const start = document.startViewTransition?.bind(document);
let last;
if (start) document.startViewTransition = update => (last = start(update));
const [, dunes, peaks] = $$('.queue button');
dunes.click();
peaks.click();
await last?.ready;
await last?.finished;
"""


def check(page):
    page.run(TWO_QUICK_MOVES)
    assert page.js("$$('.queue li').slice(0, 3).map(li => li.firstChild.data.trim())") == ["Peaks", "Dunes", "Tides"]
    page.until("$$('.queue li').every(li => !li.style.viewTransitionName)")
    page.run(
        "$('.queue li:last-child').insertAdjacentHTML('beforeend', '<button id=edit>Edit</button>'); $('#edit').click()"
    )
    page.frames(5)
    assert page.js("$('.queue li:last-child').contains($('#edit'))")
    assert page.js("$$('.promote').every(button => button.type === 'button')"), "or it submits a form around the list"
