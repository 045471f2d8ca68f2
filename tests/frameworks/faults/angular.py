"""Naive adaptations to Angular that a section's own example and check expose."""

from eval.frameworks.cases import Fault

TOOLTIPS, TOASTS = "interest-triggered-tooltips", "persistent-toast-notifications"
COPY_OPEN = "if (open) this.openKey.set(key);"
BEFORE_TOGGLE = "beforeToggle($event, menu, trigger)"
PLAIN_FIELDS = """import { Component } from '@angular/core';
const signal = <T>(value: T) => Object.assign(() => value, { set(next: T) { value = next; } });"""
FROM_STATE = """<span class="dot" [style.background]="chosen()?.color"></span> {{ chosen()?.label }}"""

FAULTS = {
    "effect-on-the-server": Fault("dark-mode-toggle", {"afterRenderEffect": "effect"}, "on the server"),
    "handler-returns-false": Fault(
        "menu",
        {BEFORE_TOGGLE: f"{BEFORE_TOGGLE}; $event.newState === 'closed'"},
        "focus is on menuitem Rename",
    ),
    "tooltip-one-anchor": Fault(TOOLTIPS, {'"--" + id': '"--tip"'}, "beside its trigger"),
    "tooltip-div": Fault(TOOLTIPS, {"<span #tooltip": "<div #tooltip", "</span>": "</div>"}, "hydrating"),
    "selectedcontent": Fault("branded-select-styling", {FROM_STATE: "<selectedcontent></selectedcontent>"}, "'Sea'"),
    "toast-outside-modal": Fault(TOASTS, {"modal() ?? home": "home"}, "Dismiss"),
    "details-drift": Fault("accordion", {COPY_OPEN: "if (open) return;"}, "the sections settle"),
    "details-loop": Fault(
        "accordion",
        {COPY_OPEN: "void open; if (this.openKey() !== key) this.openKey.set(key);"},
        "the sections settle",
    ),
    "ng-submit-without-forms": Fault(
        "async-form-submission",
        {'(submit)="submit($event, form)"': '(ngSubmit)="submit($any($event), form)"'},
        "Already subscribed",
    ),
    "focus-before-render": Fault("same-document-transitions", {"app.tick();": "void app;"}, "focus is on|morphs"),
    "exit-without-leave": Fault(
        "animate-element-entry-exit", {' (animate.leave)="leave($event)"': ""}, "seek|fade out"
    ),
    "tracked-by-index": Fault("animate-element-entry-exit", {"track id": "track $index"}, "fade out"),
    "plain-field-after-await": Fault(
        "async-form-submission",
        {"import { Component, signal } from '@angular/core';": PLAIN_FIELDS},
        "Already subscribed",
    ),
}
