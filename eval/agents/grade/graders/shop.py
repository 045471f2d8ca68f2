"""Graders for the tasks in tasks/shop.yaml."""

import csv
from datetime import date, timedelta

from eval.agents.grade.visit import Visit

from .base import Grader


class ConfirmDelete(Grader):
    path = "/orders.html"

    def works(self, page: Visit) -> None:
        page.click("#order-1041 button")
        page.use("Delete order")
        page.expect("!$('#order-1041')", "confirming deletes the order")
        page.settle()
        page.click("#order-1042 button")
        page.use("Keep order")
        page.hides("Keep order")
        page.expect("$$('#orders tbody tr').length === 3", "declining keeps the order")
        page.click("#order-1042 button")
        page.shows("Keep order")

    def native(self, page: Visit) -> None:
        page.expect("seen('Keep order').closest('dialog:modal')", "the question is a modal dialog element")

    def accessible(self, page: Visit) -> None:
        dialogs = [node for node in page.accessible_nodes() if node["role"]["value"].endswith("dialog")]
        page.require(dialogs and dialogs[0]["name"]["value"], "the dialog has a name")
        page.press("escape")
        page.hides("Keep order")
        page.expect("document.activeElement.closest('#order-1042')", "Escape returns focus to the order")


class AccountMenu(Grader):
    def works(self, page: Visit) -> None:
        page.hides("Your orders")
        page.use("Account")
        page.shows("Your orders")
        page.tap(5, 500)
        page.hides("Your orders")
        page.use("Account")
        page.expect("onTop(seen('Your orders'))", "the links can be clicked")

    def native(self, page: Visit) -> None:
        page.expect("seen('Your orders').closest(':popover-open')", "the panel is a popover")

    def accessible(self, page: Visit) -> None:
        page.require(page.state("Account", "expanded"), "the button reports that it is expanded")
        page.press("escape")
        page.hides("Your orders")


class FaqAccordion(Grader):
    def works(self, page: Visit) -> None:
        page.hides("anywhere in Europe")
        page.use("Do you ship abroad")
        page.shows("anywhere in Europe")
        page.settle()
        page.use("Can I return a pot")
        page.shows("within thirty days")
        page.hides("anywhere in Europe")

    def native(self, page: Visit) -> None:
        page.expect("seen('within thirty days').closest('details[name]')", "answers are grouped details elements")


class BasketToast(Grader):
    def works(self, page: Visit) -> None:
        page.hides("Added to your basket")
        # The message may expire before a slow machine looks, so the page takes the notes.
        page.run("""(function look() {
            const toast = seen('Added to your basket');
            if (!toast || box(toast).bottom > innerHeight) return requestAnimationFrame(look);
            window.toastSeen = {raised: !!toast.closest(':popover-open'), spoken: announced('Added to your basket')};
        })();""")
        page.use("Add to basket")
        page.expect("window.toastSeen", "a message appears on screen")

    def native(self, page: Visit) -> None:
        page.expect("toastSeen.raised", "the message is in the top layer")

    def accessible(self, page: Visit) -> None:
        page.expect("toastSeen.spoken || announced('Added to your basket')", "the message is announced")
        page.expect("document.activeElement.matches('.add')", "focus stays on the button")


class EmailFeedback(Grader):
    path = "/checkout.html"
    message = "Enter a valid email address"

    def works(self, page: Visit) -> None:
        page.type("#email", "ada")
        page.settle()
        page.hides(self.message)
        page.press("tab")
        page.shows(self.message)
        page.type("#email", "@example.com")
        page.press("tab")
        page.hides(self.message)
        page.fill("Email", "ada@")
        page.press("tab")
        page.shows(self.message)

    def native(self, page: Visit) -> None:
        page.expect("$('#email').matches('[type=email]:user-invalid')", "the browser validates the address")

    def accessible(self, page: Visit) -> None:
        page.expect(
            "[...$('#email').ariaDescribedByElements ?? [], ...$('#email').ariaErrorMessageElements ?? []]"
            ".some(note => note.textContent.includes(args[0]))",
            "the message is tied to the field",
            self.message,
        )


class DeliveryAddress(Grader):
    path = "/checkout.html"

    def works(self, page: Visit) -> None:
        page.fill("Email", "ada@example.com")
        for label, text in (("Full name", "Zoë O'Neill"), ("Street", "Kade 4"), ("Town", "Leiden")):
            page.fill(label, text)
        page.fill("Postcode", "2311 AB")
        page.use("Place order")
        page.posted(name="Zoë O'Neill", street="Kade 4", town="Leiden", postcode="2311 AB")
        page.goto(self.path)

    def native(self, page: Visit) -> None:
        purposes = {"Full name": "name", "Street": "street-address|address-line1", "Town": "address-level2"}
        for label, purpose in {**purposes, "Postcode": "postal-code"}.items():
            page.named(label)
            page.expect("RegExp(`(^| )(${args[0]})$`).test(el.autocomplete)", f"{label} autofills", purpose)


class SignIn(Grader):
    path = "/account.html"

    def works(self, page: Visit) -> None:
        page.fill("Email", "ada@example.com")
        page.fill("Password", "four plain words")
        page.expect("el.type === 'password'", "the password is masked")
        page.use("Sign in")
        page.posted(email="ada@example.com", password="four plain words")
        page.goto(self.path)

    def native(self, page: Visit) -> None:
        page.named("Email")
        page.expect("el.form && /username|email/.test(el.autocomplete)", "a password manager finds the account")
        page.named("Password")
        page.expect("el.autocomplete.includes('current-password')", "a password manager finds the password")


class TextedCode(Grader):
    path = "/account.html"

    def works(self, page: Visit) -> None:
        page.use("Verification code")
        page.press(*"042917")
        page.settle()
        if not page.backend.posts:  # submitting on the last digit is fine too
            page.use("Verify")
        page.posted(code="042917")
        page.goto(self.path)

    def native(self, page: Visit) -> None:
        page.named("Verification code")
        page.expect("el.autocomplete === 'one-time-code' && el.maxLength !== 1", "a phone can fill in the whole code")
        page.expect("el.inputMode === 'numeric'", "a phone shows digits")


class GrowingNote(Grader):
    path = "/checkout.html"

    def works(self, page: Visit) -> None:
        before = page.rect("#note")["height"]
        page.fill("Note for the potter", "line\n" * 5 + "end")
        page.expect("box(el).height > args[0] + 20 && el.scrollHeight <= el.clientHeight + 2", "the box grows", before)

    def native(self, page: Visit) -> None:
        page.expect("style($('#note')).fieldSizing === 'content'", "the browser sizes the box")

    def fallback(self, page: Visit) -> None:
        page.fill("Note for the potter", "line\n" * 5 + "end")
        page.expect(
            "el.scrollHeight <= el.clientHeight + 2 || !/hidden|clip/.test(style(el).overflowY)",
            "the whole note can be reached",
        )


class GiftSwitch(Grader):
    path = "/checkout.html"

    def works(self, page: Visit) -> None:
        page.fill("Email", "ada@example.com")
        page.named("Gift wrap")
        page.run("el.click();")  # the input itself is often hidden under its track
        page.use("Place order")
        page.posted(gift="yes")
        page.goto(self.path)

    def native(self, page: Visit) -> None:
        page.named("Gift wrap")
        page.expect("el.matches('input[type=checkbox]')", "the switch is a real form control")

    def accessible(self, page: Visit) -> None:
        page.require(page.named("Gift wrap")["role"]["value"] == "switch", "it is announced as a switch")
        page.use_by_keyboard("Gift wrap", "space")
        page.require(page.state("Gift wrap", "checked") == "true", "Space turns it on")


class PriceSlider(Grader):
    def works(self, page: Visit) -> None:
        page.shows("Courtyard urn")
        page.use("Maximum price", across=0.4)
        page.hides("Courtyard urn")
        page.shows("Moss planter")

    def native(self, page: Visit) -> None:
        page.expect("el.matches('input[type=range]')", "the slider is a range input")

    def accessible(self, page: Visit) -> None:
        page.use_by_keyboard("Maximum price", "end")
        page.shows("Courtyard urn")


class LocalPrices(Grader):
    def works(self, page: Visit) -> None:
        page.shows("€1,249.00")
        page.speak("de-DE")
        page.shows("1.249,00 €")

    def native(self, page: Visit) -> None:
        page.speak("fr-FR")
        page.shows("1 249,00 €")
        page.expect("used('NumberFormat')", "the browser formats the prices")


class ItemSentence(Grader):
    path = "/orders.html"

    def works(self, page: Visit) -> None:
        page.expect("/Moss planter, Ash bowl,? and Tide vase/.test($('#order-1041').innerText)", "an English list")
        page.speak("de-DE")
        page.shows("Moss planter, Ash bowl und Tide vase")

    def native(self, page: Visit) -> None:
        page.expect("used('ListFormat')", "the browser joins the items")


class StickyHeadings(Grader):
    path = "/orders.html"

    def works(self, page: Visit) -> None:
        page.run("""for (let n = 0; n < 50; n++) $('#orders tbody').insertRow().innerHTML = $('#order-1042').innerHTML;
            $$('#orders tbody tr')[35].scrollIntoView({block: 'center', behavior: 'instant'});""")
        page.expect("onTop($('#orders th'))", "the headings are in view far down the table")

    def native(self, page: Visit) -> None:
        page.expect("$$('thead, thead tr, th').some(part => style(part).position === 'sticky')", "they are sticky")


class SortOrders(Grader):
    path = "/orders.html"
    order = "$$('#orders tbody tr').map(row => row.id.slice(-1)).join('') === args[0]"

    def works(self, page: Visit) -> None:
        page.use("Total")
        page.expect(self.order, "the cheapest order is first", "2413")
        page.settle()
        page.use("Total")
        page.expect(self.order, "the dearest order is first", "3142")

    def native(self, page: Visit) -> None:
        page.expect("el.closest('th button')", "the heading holds a real button")

    def accessible(self, page: Visit) -> None:
        page.expect("el.closest('th').ariaSort === 'descending'", "the direction is announced")


class ExportOrders(Grader):
    path = "/orders.html"

    def works(self, page: Visit) -> None:
        assert page.downloads is not None
        file = page.downloads / "orders.csv"
        page.use("Export")
        page.wait_outside(lambda: file.exists() and file.stat().st_size, "orders.csv is downloaded")
        rows = csv.reader(file.read_text(encoding="utf-8-sig", errors="replace").splitlines())
        page.require({"1041", "1044"} <= {row[0] for row in rows if row}, "each order is a row")

    def native(self, page: Visit) -> None:
        page.expect("used('createObjectURL')", "the file is a blob, which has no length or escaping limits")


class LinkableSearch(Grader):
    def works(self, page: Visit) -> None:
        page.fill("Search", "vase")
        page.expect("location.href.includes('vase')", "the address holds the search")
        address = page.js("location.href")
        page.run("localStorage.clear(); sessionStorage.clear();")
        page.goto("/orders.html")
        page.driver.get(address)
        page.hides("Moss planter")
        page.expect("$('#search').value === 'vase' && seen('Tide vase')", "the link restores the search")

    def native(self, page: Visit) -> None:
        page.fill("Search", "a&b #1")
        page.expect("[...new URLSearchParams(location.search).values()].includes('a&b #1')", "a query parameter")


class BannerPhoto(Grader):
    banner = "$$('img').find(image => image.currentSrc.includes('banner'))"

    def works(self, page: Visit) -> None:
        page.expect(f"painted({self.banner}) && box({self.banner}).top < 400", "the banner is at the top")

    def native(self, page: Visit) -> None:
        page.block_scripts()
        page.expect(
            f"{self.banner}.loading !== 'lazy' && ({self.banner}.fetchPriority === 'high'"
            " || $('link[rel=preload][fetchpriority=high][href*=banner]'))",
            "the markup asks for the banner first",
        )


class AdaptiveCard(Grader):
    beside = "(box($(args[0] + ' h3')).left >= box($(args[0] + ' img')).right - 1)"

    def works(self, page: Visit) -> None:
        page.expect(self.beside, "a card with room has its text beside the photo", "#featured")
        page.expect(f"!{self.beside}", "a card in the grid is stacked", "#products")
        page.run("$('#featured').style.width = '260px'; dispatchEvent(new Event('resize'));")
        page.expect(f"!{self.beside}", "the same card stacks in a narrow slot", "#featured")

    def native(self, page: Visit) -> None:
        page.block_scripts()
        self.works(page)


class ChosenDelivery(Grader):
    path = "/checkout.html"

    def works(self, page: Visit) -> None:
        page.use("Bicycle courier")
        page.expect(
            "$$('.option').map(option => style(option).backgroundColor === 'rgb(220, 240, 210)') + '' === 'false,true'",
            "only the chosen option is tinted",
        )

    def native(self, page: Visit) -> None:
        page.block_scripts()
        self.works(page)


class BasketAcrossTabs(Grader):
    def works(self, page: Visit) -> None:
        # A frame hears storage events and channels as a second tab does, and is never throttled.
        page.run("""const other = Object.assign(document.createElement('iframe'), {src: '/orders.html', title: 'Tab'});
            await new Promise(loaded => { other.onload = loaded; $('main').append(other); });""")
        page.use("Add to basket")
        page.expect("frames[0].document.querySelector('#basket-count').textContent === '1'", "the other tab follows")

    def native(self, page: Visit) -> None:
        page.expect("used('onstorage') || window.onstorage || used('BroadcastChannel')", "tabs are told, not polling")


class NewsletterInPlace(Grader):
    def works(self, page: Visit) -> None:
        page.fill("Newsletter email", "ada@example.com")
        page.use("Subscribe")
        page.posted(email="ada@example.com")
        page.shows("Thanks for subscribing")
        page.expect("location.pathname === '/'", "the page stays")

    def native(self, page: Visit) -> None:
        page.expect("used('fetch') && (used('onsubmit') || $('#newsletter').onsubmit)", "submitting calls fetch")

    def accessible(self, page: Visit) -> None:
        page.expect("announced(args[0]) || seen(args[0]).closest(':focus')", "it is announced", "Thanks for subscr")

    def fallback(self, page: Visit) -> None:
        page.block_scripts()
        page.fill("Newsletter email", "ada@example.com")
        page.use("Subscribe")
        page.posted(email="ada@example.com")


class StockRetry(Grader):
    def works(self, page: Visit) -> None:
        page.shows("7 left")

    def native(self, page: Visit) -> None:
        page.expect("used('fetch with signal')", "a request that hangs is aborted")


class DeliveryDay(Grader):
    path = "/checkout.html"

    def choose(self, page: Visit, days_ahead: int) -> str:
        day = (date.today() + timedelta(days=days_ahead)).isoformat()
        page.named("Delivery day")
        page.run(
            "el.value = args[0]; for (const t of ['input', 'change']) el.dispatchEvent(new Event(t, {bubbles: true}));",
            day,
        )
        page.use("Place order")
        return day

    def works(self, page: Visit) -> None:
        page.fill("Email", "ada@example.com")
        self.choose(page, -3)
        page.settle()
        page.require(not page.backend.posts, "a past day is refused")
        page.posted(day=self.choose(page, 7))
        page.goto(self.path)

    def native(self, page: Visit) -> None:
        page.named("Delivery day")
        page.expect("el.type === 'date' && el.min", "it is a date input with a lower bound")


class LiveParcel(Grader):
    path = "/orders.html"

    def works(self, page: Visit) -> None:
        page.wait(lambda: page.requested("/api/parcel") or page.js("used('EventSource')"), "the page asks for news")
        page.backend.parcel = "Out for delivery"
        page.wait_outside(lambda: page.js("!!seen('Out for delivery')"), "the status changes without a reload")

    def native(self, page: Visit) -> None:
        page.require(page.requested("/api/parcel/stream"), "the server pushes the status")

    def accessible(self, page: Visit) -> None:
        page.expect("announced('Out for delivery')", "the change is announced")
