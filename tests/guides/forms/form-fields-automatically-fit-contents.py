NATIVE = "CSS.supports('field-sizing', 'content')"
BREAK = {"field-sizing: content;": ""}


def check(page):
    empty = page.rect("#comment")
    page.click("#comment")
    page.press("a", "enter", "b", "enter", "c", "enter", "d")
    assert abs(page.rect("#comment")["height"] - empty["height"] - 2 * 24) < 3
    page.press(*["enter"] * 5)
    assert abs(page.rect("#comment")["height"] - empty["height"] - 4 * 24) < 3
    assert page.js("$('#comment').scrollHeight > $('#comment').clientHeight")
    page.press("control+a", "backspace")
    assert abs(page.rect("#comment")["height"] - empty["height"]) < 3

    title, audience = page.rect("#title")["width"], page.rect("#audience")["width"]
    assert title > 44
    page.run("$('#title').value = 'word '.repeat(200); $('#audience').selectedIndex = 1")
    assert (page.rect("#title")["width"] > title) == page.native
    assert (page.rect("#audience")["width"] > audience) == page.native
    assert page.js("document.documentElement.scrollWidth <= innerWidth")

    page.run("document.body.insertAdjacentHTML('beforeend', '<label><input id=other type=checkbox> Pin</label>')")
    assert page.rect("#other")["width"] < 30, "the styles reached another field"

    page.run("$('#comment').value = 'a\\nb\\nc\\nd'; dispatchEvent(new Event('pageshow'))")
    assert abs(page.rect("#comment")["height"] - empty["height"] - 2 * 24) < 3, "restored text doesn't fit"

    page.run(
        "document.body.insertAdjacentHTML('beforeend', '<textarea class=fit id=reply aria-label=Reply></textarea>')"
    )
    page.click("#reply")
    page.press("a", "enter", "b", "enter", "c", "enter", "d")
    assert abs(page.rect("#reply")["height"] - empty["height"] - 2 * 24) < 3, "a second textarea doesn't grow"

    page.run("""
        document.body.insertAdjacentHTML('beforeend', `<dialog>
          <div style="display: flex; flex-direction: column; height: 400px">
            <div id=log tabindex=0 style="flex: 1; overflow: auto"><p style="height: 2000px">Chat</p></div>
          </div></dialog>`);
        $('#log').after($('#reply'));
        $('#reply').value = 'a\\nb\\nc\\nd';
        $('dialog').showModal();
        $('#reply').focus();
    """)
    assert page.rect("#reply")["width"] > 400, "it collapses in a box that fits its content"
    bottom = page.run("$('#log').scrollTop = 5000; return $('#log').scrollTop")
    page.press("e")
    assert page.js("$('#log').scrollTop") == bottom, "typing scrolls the list above"

    page.goto()
    spare_heights = page.run("""
        const field = $('#comment'), spare = [];
        for (let length = 170; length < 260; length += 2) {
          field.value = 'a few words '.repeat(30).slice(0, length);
          field.dispatchEvent(new Event('input', { bubbles: true }));
          const ruler = field.cloneNode();
          Object.assign(ruler.style, { overflow: 'hidden', height: 0 });
          field.after(ruler);
          spare.push(field.clientHeight - ruler.scrollHeight);
          ruler.remove();
        }
        return spare;
    """)
    assert max(spare_heights) < 3, "a blank line shows under the text"

    page.click("#comment")
    page.press("control+a", *["a", "enter"] * 10, "b")
    page.until("$('#comment').scrollTop > 90")  # The caret stays in view past the maximum.
