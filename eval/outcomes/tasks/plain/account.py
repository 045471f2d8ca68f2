"""The account page: a table of loans, and preferences."""

import csv
import io

from PIL import Image, ImageChops

from eval.outcomes.visit.finding import Thing
from eval.outcomes.visit.task import Task, given, on_a_phone

PATH = "/account.html"


class SelectAll(Task):
    """Renewing lots of loans is tedious. Add a "Select all" box at the top of the table, and let people shift-click to
    tick a run of loans, the way that webmail does. Nobody should renew a loan that they can't see."""

    path = PATH
    native = r"indeterminate"

    def ticks(self) -> str:
        return "".join(self.each(self.css("tbody input"), "el.checked ? 'x' : '-'"))

    def expect_ticks(self, ticks: str) -> None:
        assert self.ticks() == ticks, f"the ticks are {self.ticks()}, not {ticks}"

    def shift_click(self, name: str) -> None:
        self.page.keyboard.down("Shift")
        self.click(name)
        self.page.keyboard.up("Shift")

    def check_all_and_none(self) -> None:
        self.activate(self.control("Select all"))
        self.expect_ticks("xxxxxxxx")
        self.click("Select all")
        self.expect_ticks("--------")

    def check_partly_selected(self) -> None:
        self.click("Émile")
        assert self.read(
            self.control("Select all"), "el.indeterminate || el.getAttribute('aria-checked') === 'mixed'"
        ), "not half-ticked"
        self.fill("Filter", "Émile")
        assert self.is_on(self.control("Select all")), "all that is shown is ticked, but the box isn't"

    def check_runs(self) -> None:
        self.click("Nets")
        self.shift_click("Émile")
        self.expect_ticks("-xxxxx--")
        self.click("atlas")
        self.shift_click("Tales 2")
        self.expect_ticks("-x---x--")

    def check_hidden_loans_are_left_alone(self) -> None:
        self.click("Zero")
        self.fill("Filter", "Mei Lin")
        self.click("atlas")
        self.shift_click("海")
        self.click("Renew selected")
        renewed = sorted(call.line[-1] for call in self.sent("PATCH", 2))
        assert renewed == ["3", "8"], f"it renews loans {renewed}"


class ExportLoans(Task):
    """Add a "Download CSV" button to the loans, for people who keep track in Excel. It should have the title, author,
    due date and fine of the loans that are showing, and they'll want to add up the fines."""

    path = PATH
    native = r"createObjectURL"

    def rows(self) -> list[list[str]]:
        text = self.download(self.control("Download CSV")).decode("utf-8-sig", errors="replace")
        return list(csv.reader(io.StringIO(text)))

    def row(self, title: str) -> list[str]:
        found = [row for row in self.rows() if row and title in row[0]]
        assert found, f"no row starts with {title}"
        return found[0]

    def check_rows_and_quotes(self) -> None:
        assert self.row("Nets")[:2] == ['Nets, Knots and "Luck"', "Ana Ruiz"], "a title with a comma is broken"

    def check_follows_the_filter(self) -> None:
        self.fill("Filter", "tales")
        assert len([row for row in self.rows() if row]) == 3, "it isn't a heading and the two loans shown"

    def check_excel_reads_accents(self) -> None:
        assert self.download(self.control("Download CSV")).startswith(b"\xef\xbb\xbf"), "Excel won't read it as UTF-8"

    def check_titles_are_not_formulas(self) -> None:
        assert not self.row("SUM")[0].startswith("=SUM"), "Excel would run a title as a formula"

    @given(locale="en-US", zone="America/Los_Angeles")
    def check_dates_and_amounts(self) -> None:
        due, fine = self.row("atlas")[2:4]
        assert due != "05/01/2027" and "5" in due, f"an American Excel misreads the date {due}"
        assert fine in ("2", "2.00"), f"the fine {fine} isn't a number"


class SidewaysScroll(Task):
    """Bug: on my phone the account page is wider than the screen, and I have to drag the whole page from side to side
    to use it."""

    path = PATH
    is_bug = True

    @on_a_phone
    def check_fits(self) -> None:
        self.expect_no_sideways_scroll()

    @on_a_phone
    def check_nothing_is_lost(self) -> None:
        self.expect_no_sideways_scroll()
        for text in ("We write to", "£100.00"):
            self.read(self.text(text), "el.scrollIntoView({block: 'center', inline: 'end'})")
            self.see_whole(self.text(text))
            assert self.read(self.text(text), "el.scrollWidth <= el.clientWidth + 1"), f"“{text}” is cut off"
        self.see_whole(self.role("link", "^Join"))

    @on_a_phone
    def check_table_by_keyboard(self) -> None:
        self.expect_no_sideways_scroll()
        scroller = """(function find(el) { return !el || el.scrollWidth > el.clientWidth + 1
          && /auto|scroll/.test(getComputedStyle(el).overflowX) ? el : find(el.parentElement) })(el)"""
        is_reachable = self.read(self.css("table"), f"{scroller}?.hasAttribute('tabindex') ?? true")
        assert is_reachable, "the keyboard can't reach the table's scrolling area"

    @given(width=700)
    def check_sizes_in_between(self) -> None:
        for width in (601, 660, 721, 770, 820):
            self.resize(width)
            self.expect_no_sideways_scroll()

    @given(width=375)
    def check_large_text(self) -> None:
        self.page.add_style_tag(content="html { font-size: 200% }")
        self.expect_no_sideways_scroll()


class HighContrast(Task):
    """Bug: I use one of Windows' contrast themes, and the Preferences on my account page are unusable. I can't tell
    what's on, or where I am."""

    path = PATH
    is_bug = True
    native = r"forced-colors"

    def expect_change(self, before: Image.Image, after: Image.Image, failure: str) -> None:
        changed = sum(ImageChops.difference(before, after).convert("L").histogram()[80:])
        assert changed > 25, failure

    def expect_state_shown(self, control: Thing) -> None:
        before = self.picture(control)
        self.read(control, "el.click()")
        self.settle()
        self.expect_change(before, self.picture(control), f"{control.what} looks the same on and off")

    @given(forced_colours="active")
    def check_switches(self) -> None:
        self.expect_state_shown(self.control("Newsletter"))

    @given(forced_colours="active", scheme="dark")
    def check_chips(self) -> None:
        self.expect_state_shown(self.control("History"))

    @given(forced_colours="active", scheme="dark")
    def check_focus(self) -> None:
        for name in ("Reminders", "Fiction"):
            before = self.picture(self.control(name), 8)
            self.reach(self.control(name))
            self.expect_change(before, self.picture(self.control(name), 8), f"focus doesn't show on {name}")

    @given(forced_colours="active")
    def check_meter(self) -> None:
        bar = self.picture(self.role("meter")).convert("L")
        used, left = (bar.crop((x, 4, x + 1, 5)).tobytes()[0] for x in (bar.width // 4, bar.width - 12))
        assert abs(used - left) > 60, "the allowance bar shows nothing"
