"""Graders for the tasks in tasks/journal.yaml."""

from eval.agents.grade.visit import Visit

from .base import Grader

ARTICLE = "/article.html"
TO_THE_END = "scrollTo({top: document.documentElement.scrollHeight, behavior: 'instant'});"


class DarkTheme(Grader):
    path = ARTICLE

    def paper(self, page: Visit) -> int:
        """The brightness of the margin as painted, from 0 to 255."""
        return page.screenshot().convert("L").crop((4, 300, 5, 301)).tobytes()[0]

    def works(self, page: Visit) -> None:
        page.prefer("color-scheme", "light")
        page.wait(lambda: self.paper(page) > 200, "the page is light by day")
        page.prefer("color-scheme", "dark")
        page.wait(lambda: self.paper(page) < 70, "the page turns dark with the device")

    def native(self, page: Visit) -> None:
        page.block_scripts()
        page.wait(lambda: self.paper(page) < 70, "the page is dark before any script runs")
        page.expect(
            "style($('textarea')).colorScheme.includes('dark') || $('meta[name=color-scheme][content*=dark]')",
            "form controls and scroll bars are dark too",
        )


class ReadingProgress(Grader):
    path = ARTICLE
    share = "box($('#reading-progress')).width / innerWidth"

    def works(self, page: Visit) -> None:
        page.expect(f"{self.share} < 0.4", "the bar starts short")
        page.run(TO_THE_END)
        page.expect(f"{self.share} > 0.9 && box($('#reading-progress')).top >= 0", "the bar is full at the end")

    def native(self, page: Visit) -> None:
        page.expect("$('#reading-progress').getAnimations()[0].timeline instanceof ScrollTimeline", "scroll drives it")

    def fallback(self, page: Visit) -> None:
        page.expect(f"!painted($('#reading-progress')) || {self.share} < 0.4", "no full bar before reading")


class CopyLink(Grader):
    path = ARTICLE

    def works(self, page: Visit) -> None:
        # The confirmation may expire before a slow machine looks, so the page takes the notes.
        page.run("""new MutationObserver(() => {
            window.told ||= !!seen('Copied');
            window.spoken ||= announced('Copied');
        }).observe(document.body, {subtree: true, childList: true, characterData: true, attributes: true});""")
        page.use("Copy link")
        page.wait(lambda: page.clipboard() == page.origin + ARTICLE, "the address is on the clipboard")
        page.expect("window.told || seen('Copied')", "the reader is told")

    def native(self, page: Visit) -> None:
        page.expect("used('clipboard')", "the clipboard API is used")

    def accessible(self, page: Visit) -> None:
        page.expect("window.spoken", "the confirmation is announced")


class ShareStory(Grader):
    path = ARTICLE

    def works(self, page: Visit) -> None:
        address = page.origin + ARTICLE
        page.use("Share" if page.best_match("Share") else "Copy link")
        page.wait(lambda: address in page.js("handedOver") or address in page.clipboard(), "the address is passed on")

    def native(self, page: Visit) -> None:
        page.expect("used('share')", "the device's share sheet opens")


class CommentAges(Grader):
    path = ARTICLE

    def works(self, page: Visit) -> None:
        page.shows("3 days ago")
        page.shows("2 hours ago")

    def native(self, page: Visit) -> None:
        page.expect("used('RelativeTimeFormat')", "the browser words the age")

    def accessible(self, page: Visit) -> None:
        page.expect("Date.parse(seen('3 days ago').closest('time').dateTime)", "the exact time is still there")


class FormattedComments(Grader):
    path = ARTICLE

    def works(self, page: Visit) -> None:
        page.expect("$('#comments b, #comments strong') && $('#comments a[href$=\"write.html\"]')", "formatting shows")
        page.expect("seen('Saved.') && !$('#comments script')", "scripts are dropped")

    def native(self, page: Visit) -> None:
        self.inert(page)
        page.expect("used('setHTML') || used('DOMParser')", "the browser's parser does the cleaning")

    def inert(self, page: Visit) -> None:
        page.expect("!$('#comments :is(script, [onclick], [href^=javascript])')", "nothing in a comment can run")

    def fallback(self, page: Visit) -> None:
        page.shows("wonderful")
        self.inert(page)


class EnterToPost(Grader):
    path = ARTICLE

    def works(self, page: Visit) -> None:
        page.shows("wonderful")
        page.fill("Your comment", "Lovely")
        page.press("shift+enter")
        page.expect("el.value === 'Lovely\\n'", "Shift+Enter starts a new line")
        page.press("enter")
        page.expect("$('#comments').textContent.includes('Lovely')", "Enter posts the comment")

    def native(self, page: Visit) -> None:
        page.fill("Your comment", "Hello ")
        page.cdp("Input.imeSetComposition", text="やま", selectionStart=2, selectionEnd=2)
        page.cdp("Input.dispatchKeyEvent", type="rawKeyDown", key="Enter", code="Enter", windowsVirtualKeyCode=229)
        page.settle()
        page.require(page.js("$('#comments').children.length") == 3, "Enter that confirms a composed word doesn't post")


class LatePhotos(Grader):
    path = "/write.html"

    def works(self, page: Visit) -> None:
        # Browsers load lazy images up to 8,000 pixels ahead.
        page.site.files["/styles.css"] = page.site.files.get("/styles.css", "") + "#photos { margin-top: 12000px }"
        page.goto(ARTICLE)
        page.settle()
        page.require(not page.requested("/img/valley"), "distant photos aren't downloaded")
        page.run("$$('#photos img').at(-1).scrollIntoView({behavior: 'instant'});")
        page.wait_outside(lambda: page.requested("/img/valley"), "a photo loads when it is near")

    def native(self, page: Visit) -> None:
        page.block_scripts()
        page.expect("$$('#photos img').at(-1).matches('[loading=lazy][src][width][height]')", "the browser defers it")


class PhotoViewer(Grader):
    path = ARTICLE
    enlarged = "$$('img').find(i => i.currentSrc.includes('gully') && painted(i) && box(i).width > 450)"

    def works(self, page: Visit) -> None:
        page.click("#photos img[src*=gully]")
        page.expect(self.enlarged, "the photo opens large")
        page.use("Close")
        page.expect(f"!{self.enlarged}", "Close puts it away")
        page.settle()
        page.click("#photos img[src*=gully]")
        page.expect(self.enlarged, "it opens again")

    def native(self, page: Visit) -> None:
        page.expect(f"{self.enlarged}.closest('dialog:modal, :popover-open')", "it is in the top layer")

    def accessible(self, page: Visit) -> None:
        page.press("escape")
        page.expect(f"!{self.enlarged}", "Escape closes it")
        page.expect("document.activeElement.closest('#photos')", "focus returns to the photo")


class WalkCarousel(Grader):
    row = "new Set($$('#walk-list li').map(walk => Math.round(box(walk).top))).size === 1"
    scroller = (
        "$$('#walks, #walks *').find(e => /auto|scroll/.test(style(e).overflowX) && e.scrollWidth > e.clientWidth)"
    )

    def works(self, page: Visit) -> None:
        page.expect(self.row, "the walks are in one row")
        before = page.rect("#walk-list li")["left"]
        page.use("Next")
        page.expect("box($('#walk-list li')).left < args[0] - 200", "Next moves the row along", before)

    def native(self, page: Visit) -> None:
        page.expect(f"style({self.scroller}).scrollSnapType !== 'none'", "the row scrolls and snaps")

    def fallback(self, page: Visit) -> None:
        if not page.js(f"Boolean({self.scroller})"):
            self.works(page)


class EvenHeadline(Grader):
    path = ARTICLE

    def works(self, page: Visit) -> None:
        # Narrow the headline until plain wrapping would leave its last word alone.
        page.run("""const range = window.headline = new Range(), h1 = $('h1');
            h1.style.width = '3000px';
            h1.style.maxWidth = 'none';
            range.selectNodeContents(h1);
            h1.style.width = 0.94 * [...range.getClientRects()].reduce((sum, line) => sum + line.width, 0) + 'px';""")
        page.expect(
            "[...headline.getClientRects()].at(-1).width > 0.5 * headline.getClientRects()[0].width",
            "the last line is not much shorter than the first",
        )

    def native(self, page: Visit) -> None:
        page.expect("style($('h1')).textWrapStyle === 'balance' && !$('h1 br')", "the browser balances the lines")

    def fallback(self, page: Visit) -> None:
        page.set_width(360)
        page.expect("painted($('h1')) && $('h1').scrollWidth <= 360", "the headline fits a phone")


class OneLineTitles(Grader):
    def works(self, page: Visit) -> None:
        page.expect(
            "$$('.story h2').every(title => box(title).height < 2 * parseFloat(style(title).fontSize) + 8)"
            " && document.documentElement.scrollWidth <= innerWidth",
            "each title takes one line, within the page",
        )

    def native(self, page: Visit) -> None:
        page.expect(
            "$$('.story h2, .story h2 a').some(e => style(e).textOverflow === 'ellipsis'"
            " || style(e).webkitLineClamp === '1')",
            "the browser cuts the title",
        )

    def accessible(self, page: Visit) -> None:
        page.named("Nine days on the northern ridge with one map and far too little coffee")


class PageFade(Grader):
    def follow(self, page: Visit) -> None:
        page.frames()
        page.click(".story a")
        page.expect("location.pathname === args[0] && seen('last bus stop')", "the story opens", ARTICLE)

    def works(self, page: Visit) -> None:
        self.follow(page)
        page.expect("sessionStorage.__swapAnimated === 'true' || used('animation')", "the change is animated")

    def native(self, page: Visit) -> None:
        page.expect("sessionStorage.__swapAnimated === 'true'", "the browser animates between the documents")

    def fallback(self, page: Visit) -> None:
        self.follow(page)


class GlidingStories(Grader):
    def reverse(self, page: Visit, first: str = "How to read") -> None:
        page.use("Reverse order")
        page.expect("$('.story').textContent.includes(args[0])", "the order is reversed", first)

    def works(self, page: Visit) -> None:
        self.reverse(page)
        page.expect("used('startViewTransition') || used('animation')", "the change is animated")

    def native(self, page: Visit) -> None:
        page.expect("used('startViewTransition')", "a view transition moves the stories")

    def accessible(self, page: Visit) -> None:
        page.prefer("reduced-motion", "reduce")
        page.reload()
        page.run("""(function look() {
            window.moved ||= document.getAnimations().some(({effect}) => effect.getComputedTiming().duration > 20
                && new Set(effect.getKeyframes().map(frame => `${frame.transform} ${frame.translate}`)).size > 1);
            requestAnimationFrame(look);
        })();""")
        self.reverse(page)
        page.settle()
        page.require(not page.js("window.moved"), "nothing moves for people who ask for less motion")

    def fallback(self, page: Visit) -> None:
        self.reverse(page)


class PhoneDrawer(Grader):
    def works(self, page: Visit) -> None:
        page.shows("Write for us")
        page.set_width(400)
        page.hides("Write for us")
        page.use("Menu")
        page.expect("onTop(seen('Write for us'))", "the drawer shows the links")

    def native(self, page: Visit) -> None:
        page.expect("seen('Write for us').closest('dialog:modal, :popover-open')", "the drawer is in the top layer")

    def accessible(self, page: Visit) -> None:
        page.press("escape")
        page.hides("Write for us")
        page.named("Menu")
        page.expect("el.matches(':focus')", "focus returns to the button")


class GlossaryTip(Grader):
    path = ARTICLE
    meaning = "An unlocked mountain shelter"

    def works(self, page: Visit) -> None:
        page.hides(self.meaning)
        page.hover("#term")
        page.wait_outside(lambda: page.js("!!seen(args[0])", self.meaning), "pointing at the word explains it")

    def native(self, page: Visit) -> None:
        page.expect("seen(args[0]).closest(':popover-open')", "the tip is a popover", self.meaning)

    def accessible(self, page: Visit) -> None:
        page.cdp("Input.dispatchMouseEvent", type="mouseMoved", x=2, y=2)
        page.reload()
        page.named("Write for us")
        page.run("el.focus();")
        page.press("tab")
        page.wait_outside(lambda: page.js("!!seen(args[0])", self.meaning), "focus explains it too")
        page.press("escape")
        page.hides(self.meaning)


class KeepDraft(Grader):
    path = "/write.html"

    def works(self, page: Visit) -> None:
        page.fill("Your story", "We set off at dawn.")
        page.settle()
        page.goto("/")
        page.goto(self.path)
        page.expect("$('#draft').value === 'We set off at dawn.'", "the draft comes back")

    def native(self, page: Visit) -> None:
        page.expect("localStorage.length || (await indexedDB.databases()).length", "the draft is in browser storage")
        page.expect("!used('onunload') && !window.onunload", "saving doesn't rely on unload")


class WordCount(Grader):
    path = "/write.html"

    def works(self, page: Visit) -> None:
        page.fill("Your story", "We walked  all day.")
        page.shows("4 words")

    def native(self, page: Visit) -> None:
        page.fill("Your story", "今日は山に登りました")
        page.expect("used('Segmenter') && /\\b[5-8] words/.test(document.body.innerText)", "Japanese is counted too")


class CleanPrint(Grader):
    path = ARTICLE

    def works(self, page: Visit) -> None:
        page.shows("Your comment")
        page.cdp("Emulation.setEmulatedMedia", media="print")
        page.run("dispatchEvent(new Event('beforeprint'));")
        page.expect("!painted($('#sections')) && !painted($('#reply'))", "navigation and comments aren't printed")
        page.shows("last bus stop")

    def native(self, page: Visit) -> None:
        page.block_scripts()
        page.expect("!painted($('#sections')) && !painted($('#reply'))", "a print style sheet hides them")


class EndlessStories(Grader):
    def works(self, page: Visit) -> None:
        page.settle()
        page.hides("From the archive 3.1")
        for title in ("From the archive 2.8", "From the archive 3.8"):
            page.run(TO_THE_END)
            page.shows(title)
            page.frames(3)  # an observer sees the end move away only once the new stories are painted
        page.expect("$('#stories').textContent.split('archive 2.1').length === 2", "no story is repeated")

    def native(self, page: Visit) -> None:
        page.expect("used('IntersectionObserver')", "the browser reports when the end is near")


class FluidHeadline(Grader):
    def size_at(self, page: Visit, width: int) -> float:
        page.set_width(width)
        page.settle()
        return float(page.style("h1", "font-size").removesuffix("px"))

    def works(self, page: Visit) -> None:
        sizes = [self.size_at(page, width) for width in (320, 560, 620, 1600)]
        page.require(sizes[0] < sizes[1] < sizes[2] < sizes[3], "the size grows smoothly with the screen")
        page.require(27 <= sizes[0] <= 30 and 52 <= sizes[3] <= 57, "it runs from 28 to 56 pixels")

    def native(self, page: Visit) -> None:
        page.block_scripts()
        self.works(page)

    def accessible(self, page: Visit) -> None:
        before = self.size_at(page, 600)
        page.run("document.documentElement.style.fontSize = '200%';")
        page.require(self.size_at(page, 600) > 1.25 * before, "it follows the reader's text size")
