"""The reviews: a list with photos, which grows while people read it."""

from eval.outcomes.visit.task import Task, given


class EndlessReviews(Task):
    """The reviews page stops after ten. Keep loading more as people near the bottom, and say "No more reviews" at the
    end."""

    path = "/reviews.html"
    native = r"IntersectionObserver"

    def numbers(self) -> list[int]:
        return self.each(self.text("Review number"), r"+el.textContent.match(/\d+/)")

    def to_bottom(self) -> bool:
        self.page.evaluate("scrollTo(0, 1e6)")
        self.settle()
        return self.is_shown(self.text("No more reviews"))

    def expect_all_once(self) -> None:
        assert any(self.to_bottom() for _ in range(12)), "it never reaches the end"
        old = [number for number in self.numbers() if number <= 45]
        assert old == list(range(45, 0, -1)), f"it shows {len(old)} of 45 reviews, or in the wrong order"

    def check_loads_all(self) -> None:
        assert len(self.numbers()) < 45, "it loads everything at once"
        self.expect_all_once()

    def check_slow_replies(self) -> None:
        self.api.holding = "GET /api/reviews"
        self.to_bottom()
        self.page.evaluate("scrollTo(0, 0)")
        self.settle()
        self.to_bottom()
        self.release(newest_first=True)
        self.expect_all_once()

    def check_somebody_posts_meanwhile(self) -> None:
        reviews = self.api.data["reviews"]
        reviews.insert(0, {**reviews[0], "id": 46, "text": "Review number 46"})
        self.expect_all_once()

    def check_failure(self) -> None:
        self.api.failing = "GET /api/reviews"
        assert not self.to_bottom(), "a failure is taken for the end"
        self.see_trouble()
        assert len(self.api.sent("GET /api/reviews")) < 8, "it retries without pause"
        self.api.failing = ""
        if self.is_shown(self.role("button", "again|retry|more")):
            self.activate(self.role("button", "again|retry|more"))
            self.expect_focus_kept()
        self.page.evaluate("scrollTo(0, 0)")
        self.settle()
        self.expect_all_once()

    @given(height=5000)
    def check_tall_screen(self) -> None:
        self.until(lambda: len(self.numbers()) > 20, "it stops while the bottom is still in view")


class JumpingPage(Task):
    """Bug: on a slow connection the reviews page jumps about while it loads, and I keep losing my place or tapping the
    wrong thing."""

    path = "/reviews.html"
    is_bug = True
    native = r"aspect-?ratio|height: review"

    def expect_no_jump(self, text: str) -> None:
        if not self.is_shown(self.text(text)):  # waiting to show everything together is one answer
            self.release()
            self.see(text)
            return
        before = self.box(self.text(text)).top
        self.release()
        after = self.box(self.text(text)).top
        assert abs(after - before) < 3 or min(before, after) > 700, f"“{text}” jumps by {after - before:.0f} px"

    @given(hold="GET /img")
    def check_photos(self) -> None:
        self.expect_no_jump("Review number 44")

    @given(hold="GET /img", width=320)
    def check_photos_keep_their_shape_on_a_phone(self) -> None:
        self.expect_no_jump("Review number 45")
        photo = self.box(self.role("img"))
        is_cropped = self.read(self.role("img"), "getComputedStyle(el).objectFit") != "fill"
        assert is_cropped or abs(photo.width / photo.height - 4) < 0.1, "the photo is squashed"
        self.expect_no_sideways_scroll()

    @given(hold="GET /api/notices")
    def check_notice(self) -> None:
        self.expect_no_jump("Review number 45")
        self.see("lift is out")

    @given(hold="GET /api/reviews")
    def check_footer(self) -> None:
        if self.is_shown(self.text("Write to the desk")):
            self.expect_no_jump("Write to the desk")
