"""Faults that need more of an Angular app than a section has: forms, host elements and the router."""

from eval.frameworks.cases import Fault
from eval.frameworks.transitions import record_transition

DETAILS = """
import { Component, signal } from '@angular/core';

@Component({ selector: 'summary[appTitle]', template: `More` })
export class Title {}

@Component({
  imports: [Title],
  template: `
    <details><summary appTitle></summary>Inside</details>
    <input aria-label="Name" (keydown)="onKey($event)" />
    <select aria-label="Size">
      @for (option of ['S', 'M']; track option) {
        <option [value]="option" [selected]="option === size()">{{ option }}</option>
      }
    </select>
  `,
})
export default class Example {
  protected readonly size = signal('M');
  protected onKey({ key }: KeyboardEvent) { if (key === 'Escape') this.close(); }
  protected close() {}
}
"""
# The router gets an app of its own, whose views the server never sees.
ROUTED = """
import { afterNextRender, ApplicationRef, Component, createComponent, ElementRef, inject } from '@angular/core';
import { createApplication } from '@angular/platform-browser';
import { provideRouter, Router, RouterLink, RouterOutlet, withViewTransitions } from '@angular/router';

@Component({ selector: 'app-a', imports: [RouterLink], template: `<a routerLink="/next">Go on</a>` })
export class First {}
@Component({ selector: 'app-b', template: `Arrived` })
export class Next {}
@Component({ selector: 'app-shell', imports: [RouterOutlet], template: `<router-outlet />`, styles: `/* own */` })
export class Shell {}

@Component({ template: `` })
export default class Example {
  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const routes = [{ path: '', component: First }, { path: 'next', component: Next }];
    afterNextRender(async () => {
      const providers = [provideRouter(routes, withViewTransitions({ skipInitialTransition: true }))];
      const app: ApplicationRef = await createApplication({ providers });
      const hostElement = host.appendChild(document.createElement('div'));
      app.attachView(createComponent(Shell, { environmentInjector: app.injector, hostElement }).hostView);
      app.injector.get(Router).initialNavigation();
    });
  }
}
"""
SLOW = "::view-transition-new(root) { animation-duration: 0.3s; }"


def refuses_bad_input(page, ui):
    ui.find("textbox", "Email").send_keys("ada\n")
    page.frames(4)
    assert "Joined" not in ui.find("status").text, "an invalid form was submitted"


def native_controls_work(page, ui):
    ui.shows("More")
    field = ui.find("textbox", "Name")
    field.send_keys("Ada")
    assert field.get_property("value") == "Ada", "typing is blocked"
    page.run("await setMounted(false); await setMounted(true);")
    assert ui.find("combobox", "Size").get_property("value") == "M", "the wrong option is chosen"


def animates_between_pages(page, ui):
    link = ui.find("link", "Go on")
    if not page.js("'startViewTransition' in document"):
        link.click()
        ui.shows("Arrived")
        return
    seen = record_transition(page, ui.root, link.click)
    assert (seen["old"], seen["new"]) == ("Go on", "Arrived")
    assert seen["animationDuration"].startswith("0.3s"), "our animation doesn't apply"


def with_controls(naive, symptom):
    return Fault("accordion", naive, symptom, {"example.ts": DETAILS}, native_controls_work)


FAULTS = {
    "novalidate": Fault(
        "validate-input-after-interaction", {" ngNativeValidate": ""}, "invalid form", check=refuses_bad_input
    ),
    "summary-in-a-host": with_controls(
        {
            "summary[appTitle]": "app-title",
            "<summary appTitle></summary>": "<app-title />",
            "`More`": "`<summary>More</summary>`",
        },
        "'More' shows",
    ),
    "key-handler-returns-false": with_controls({"onKey($event)": "$event.key === 'Escape' && close()"}, "is blocked"),
    "select-value": with_controls(
        {' [selected]="option === size()"': "", "<select ": '<select [value]="size()" '}, "wrong option"
    ),
    "encapsulated-view-transition": Fault(
        "same-document-transitions",
        {SLOW: "", "/* own */": SLOW},
        "doesn't apply",
        {"example.ts": ROUTED, "styles.css": SLOW},
        animates_between_pages,
    ),
}
