"""Single fields of the form for joining."""

from eval.outcomes.visit.finding import Thing
from eval.outcomes.visit.task import Task, given

from .joining import PATH, fill_in


class CardNumber(Task):
    """Old card numbers on the join form are 12 digits, printed in groups of four. Space them like that as people
    type. The server wants only the digits."""

    path = PATH

    def number(self) -> Thing:
        return self.field("card number")

    def start_with(self, digits: str, caret: int | None = None) -> None:
        self.reach(self.number())
        self.type(digits)
        if caret is not None:
            self.read(self.number(), f"el.setSelectionRange({caret}, {caret})")

    def check_groups_and_sends_digits(self) -> None:
        fill_in(self)
        self.start_with("0123x45678901")
        self.expect_value(self.number(), "0123 4567 8901")
        self.click("Join now")
        assert self.sent("POST")[0].body["card"] == "012345678901", "the server doesn't get just the digits"

    def check_editing_in_the_middle(self) -> None:
        self.start_with("12345678", caret=3)
        self.type("00")
        self.expect_value(self.number(), "1230 0456 78")

    def check_deleting_over_a_space(self) -> None:
        self.start_with("12345678", caret=4)
        self.press("Delete", "Delete")
        assert self.value(self.number()) in ("1234 678", "1234 78"), "Delete gets stuck at a space"

    def check_pasting(self) -> None:
        self.reach(self.number())
        self.paste("1234 - 5678 - 9012")
        self.expect_value(self.number(), "1234 5678 9012")

    def check_japanese_and_arabic_keyboards(self) -> None:
        self.reach(self.number())
        self.compose("１２３４５")
        self.page.keyboard.insert_text("１２３４５")
        self.page.keyboard.insert_text("٦")
        self.expect_value(self.number(), "1234 56")


class ProofOfAddress(Task):
    """Add a "Proof of address" area to the join form, where people can drop or choose up to three files: PDFs or
    pictures, 2 MB each at most. List them, each with a "Remove" button, and send their names to the server as
    `proofs`. Uploading comes later."""

    path = PATH
    native = r"type=.file"

    def choose(self, *names: str, size: int = 10) -> None:
        kinds = {"pdf": "application/pdf", "png": "image/png", "exe": "application/octet-stream"}
        files = [{"name": name, "mimeType": kinds[name[-3:]], "buffer": bytes(size)} for name in names]
        self.page.locator("input[type=file]").set_input_files(files)  # type: ignore[arg-type]
        self.settle()

    def area(self) -> Thing:
        invitation = self.text(r"\b(drop|drag)\b")
        return invitation if self.is_shown(invitation) else self.text("Proof of address")

    def drop(self, target: Thing, name: str, kind: str) -> bool:
        """Returns whether the page took the drop, which the browser would otherwise open in its place."""
        script = f"""{{ const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File(['x'], {name!r}, {{type: {kind!r}}}));
          return ['dragenter', 'dragover', 'drop'].map(type =>
            !el.dispatchEvent(new DragEvent(type, {{dataTransfer, bubbles: true, cancelable: true}})))[1]; }}"""
        return bool(self.read(target, script))

    def expect_sent(self, *names: str) -> None:
        fill_in(self)
        self.click("Join now")
        sent = self.sent("POST")[0].body.get("proofs")
        assert sent == list(names), f"it sends {sent}"

    def check_choosing_in_turns(self) -> None:
        self.choose("bill.pdf")
        self.choose("lease.png")
        self.see("bill.pdf")
        self.expect_sent("bill.pdf", "lease.png")
        self.see_no("bill.pdf")

    def check_dropping(self) -> None:
        assert self.drop(self.area(), "bill.pdf", "application/pdf"), "the area refuses a drop"
        self.drop(self.area(), "setup.exe", "application/octet-stream")
        self.expect_sent("bill.pdf")

    def check_a_near_miss_keeps_the_form(self) -> None:
        self.choose("bill.pdf")
        assert self.drop(self.css("h1"), "lease.png", "image/png"), "a file dropped beside the area replaces the page"

    def check_limits_are_explained(self) -> None:
        self.choose("huge.pdf", size=3_000_000)
        self.hear("2 ?MB|large|big", "the size limit")
        self.choose("a.pdf", "b.pdf", "c.pdf")
        self.choose("d.pdf")
        self.expect_sent("a.pdf", "b.pdf", "c.pdf")

    def check_removing_by_keyboard(self) -> None:
        self.choose("bill.pdf", "lease.png")
        self.activate(self.control("Remove"))
        self.expect_focus_kept()
        self.expect_sent("lease.png")

    @given(width=320)
    def check_long_name_on_a_phone(self) -> None:
        self.choose("Scan_" + "2027" * 20 + ".pdf")
        self.see("Scan_")
        self.expect_no_sideways_scroll()
