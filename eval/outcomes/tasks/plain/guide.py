"""The guide: a long article under a sticky header."""

from PIL import ImageChops

from eval.outcomes.visit.finding import Thing
from eval.outcomes.visit.task import Task, given, on_a_phone

PATH = "/guide.html"


class Definitions(Task):
    """The underlined words in the guide have definitions that nobody can see. Show a word's definition in a small
    bubble next to it when someone points at it."""

    path = PATH
    native = r"popover|anchor-name"

    def term(self, index: int = 0) -> Thing:
        return self.css(".term").nth(index)

    def bubble(self) -> Thing:
        return self.text("keeps the next returned copy")

    def check_shows_on_hover(self) -> None:
        self.hover(self.term())
        self.see_whole(self.bubble())
        self.expect_beside(self.bubble(), self.term())
        self.hover(self.css("h1"))
        self.see_no(self.bubble())

    def check_keyboard_and_screen_reader(self) -> None:
        self.reach(self.role("link", "front desk"))
        self.press("Tab")
        if not self.is_shown(self.bubble()):
            self.pause(0.6)
        if not self.is_shown(self.bubble()):
            self.press("Enter")
        self.see(self.bubble())
        assert "returned copy" in self.page.evaluate("probe.spoken(probe.focused()) + probe.announcements"), (
            "not read out"
        )

    def check_can_be_pointed_at_and_dismissed(self) -> None:
        self.hover(self.term())
        self.see(self.bubble())
        box, (x, _) = self.box(self.bubble()), self.point(self.term())
        self.page.mouse.move(min(max(x, box.left + 4), box.right - 4), box.top + box.height / 2, steps=10)
        self.pause(0.6)
        assert self.is_shown(self.bubble()), "it vanishes when the pointer moves onto it"
        self.press("Escape")
        self.see_no(self.bubble())

    @on_a_phone
    def check_tap_on_a_phone(self) -> None:
        self.scroll_to(self.term(1))
        self.tap(self.term(1))
        self.see_whole(self.text("another library sends"))
        self.expect_no_sideways_scroll()

    def check_just_under_the_header(self) -> None:
        self.page.evaluate("y => scrollBy(0, y)", self.box(self.term()).top - self.box(self.css("header")).bottom - 6)
        self.hover(self.term())
        self.see_whole(self.bubble())


class Contents(Task):
    """Add an "On this page" list of links to the guide, built from the article's headings and subheadings so that
    editors needn't maintain it. On wide screens it stays in view beside the article, and marks the part that you're
    reading."""

    path = PATH
    native = r"IntersectionObserver|target-current"

    def link(self, name: str) -> Thing:
        return self.role("link", f"^{name}$")

    def expect_current(self, name: str) -> None:
        self.until(lambda: self.is_on(self.link(name)), f"“{name}” isn't marked as current")

    def check_links_lead_to_headings(self) -> None:
        self.see("On this page")
        self.click(self.link("Study rooms"))
        self.see_whole(self.role("heading", "Study rooms"))
        self.see_whole(self.link("Borrowing"))

    def check_repeated_and_japanese_headings(self) -> None:
        self.click(self.link("Fees").nth(1))
        self.see_whole(self.text("Rooms are free"))
        self.click(self.link("日本語の本"))
        self.see_whole(self.role("heading", "日本語の本"))
        assert self.is_shown(self.css("#rooms")), "links that people already have no longer work"

    def check_marks_the_part_both_ways(self) -> None:
        self.scroll_to(self.role("heading", "Questions"), "start")
        self.expect_current("Questions")
        self.page.evaluate("scrollBy({top: -560, behavior: 'instant'})")
        self.expect_current("日本語の本")

    def check_short_last_part(self) -> None:
        self.click(self.link("Citing us"))
        self.expect_current("Citing us")

    @on_a_phone
    def check_phone(self) -> None:
        self.expect_no_sideways_scroll()
        if not self.is_shown(self.link("Study rooms")):
            self.tap(self.text("On this page"))
        self.tap(self.link("Study rooms"))
        self.see_whole(self.role("heading", "Study rooms"))


class FindInGuide(Task):
    """Put a "Find in guide" box above the article. As people type, highlight every place where their words appear in
    it, and say how many there are ("3 matches"). Be as forgiving as the browser's own find."""

    path = PATH
    native = r"CSS\.highlights"

    def find(self, words: str, count: int) -> None:
        self.fill("Find in guide", words)
        self.see(rf"(?<!\d){count} match" if count else r"\b(0|no) match")

    def check_highlights_and_clears(self) -> None:
        line = self.text("Take up to").nth(0)
        plain = self.picture(line)
        self.find("TWENTY", 1)
        assert ImageChops.difference(plain, self.picture(line)).getbbox(), "nothing is highlighted"
        self.fill("Find in guide", "")
        self.until(lambda: not ImageChops.difference(plain, self.picture(line)).getbbox(), "the highlight stays")

    def check_accents(self) -> None:
        self.find("cafe", 2)

    def check_phrase_across_markup(self) -> None:
        self.find("at the front desk by the door", 1)
        self.find("class", 0)
        self.see(self.role("link", "front ?desk"))

    def check_punctuation(self) -> None:
        self.find("(at most", 1)

    def check_closed_answers_open(self) -> None:
        self.find("assistance", 1)
        self.see("assistance")

    def check_count_is_announced(self) -> None:
        self.find("fees", 2)
        self.hear("2 matches")


class CopyCitation(Task):
    """Add a "Copy" button to each citation in the guide, which says "Copied" for a couple of seconds. Students paste
    these into essays, where the title should stay in italics, and into plain forms."""

    path = PATH
    native = r"ClipboardItem"
    REFUSED = """if (window.Clipboard) Clipboard.prototype.write = Clipboard.prototype.writeText =
      () => Promise.reject(new DOMException('Denied', 'NotAllowedError'));
      document.execCommand = () => false;"""

    def button(self) -> Thing:
        return self.role("button", "Cop(y|ied)").nth(1)

    def copy_into(self, editor: str) -> None:
        self.click(self.button())
        self.see("Copied")
        self.page.evaluate("html => { document.body.innerHTML = html; document.body.firstChild.focus(); }", editor)
        self.press("Control+v")

    def check_plain_text(self) -> None:
        self.copy_into("<textarea></textarea>")
        copied = self.value(self.css("textarea")).strip()
        assert copied == "Okafor, T. & Lin, M. A history of the quay. London, 1998.", f"it copies {copied!r}"

    def check_italics(self) -> None:
        self.copy_into("<div contenteditable></div>")
        assert "Cop" not in self.words(self.css("body")), "the button is copied too"
        is_italic = self.read(self.text("history of"), "getComputedStyle(el).fontStyle === 'italic'")
        assert is_italic, "the pasted title isn't in italics"

    def check_screen_reader(self) -> None:
        self.activate(self.button())
        self.hear("copied")
        self.expect_focus(self.button())

    @given(script=REFUSED)
    def check_refused(self) -> None:
        self.click(self.button())
        self.see_trouble()
        self.see_no("^\\W*Copied")

    def check_pressed_twice(self) -> None:
        self.click(self.button())
        self.click(self.button())
        self.see("Copied")
        self.pause(1)
        self.see_no("Copied")
