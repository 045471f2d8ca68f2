"""Naive adaptations to Vue that a section's own example and check expose."""

from eval.frameworks.cases import Fault

TOOLTIPS, TOASTS = "interest-triggered-tooltips", "persistent-toast-notifications"
COPY_OPEN = "if ((target as HTMLDetailsElement).open) openKey.value = key;"

FAULTS = {
    "dialog-open-attribute": Fault(
        "dialog",
        {'ref="dialog" class': 'ref="dialog" :open class', "element.showModal()": "element.focus()"},
        "focus is on button Keep it",
    ),
    "tooltip-one-anchor": Fault(TOOLTIPS, {"--tip-${id}": "--tip"}, "beside its trigger"),
    "tooltip-div": Fault(TOOLTIPS, {"<span :id": "<div :id", "</span>": "</div>"}, "hydrating.*Hydration"),
    "selectedcontent": Fault(
        "branded-select-styling",
        {"{{ chosen?.label }}": "<selectedcontent />"},
        "Failed to resolve component: selectedcontent",
    ),
    "feature-test-in-setup": Fault(
        "branded-select-styling", {"ref(false)": "ref(typeof CSS !== 'undefined')"}, "hydrating.*Hydration"
    ),
    "toast-in-body": Fault(TOASTS, {"modal ?? home": "home"}, "Dismiss"),
    "details-drift": Fault("accordion", {COPY_OPEN: "if (!target) return;"}, "the sections settle"),
    "details-loop": Fault(
        "accordion", {COPY_OPEN: "if (target && openKey.value !== key) openKey.value = key;"}, "the sections settle"
    ),
    "pending-disabled": Fault(
        "async-form-submission", {':aria-disabled="pending"': ':aria-disabled="pending" :disabled="pending"'}, "focus"
    ),
    "focus-before-render": Fault("same-document-transitions", {"await nextTick();": "void nextTick;"}, "focus is on"),
    "exit-without-group": Fault(
        "animate-element-entry-exit",
        {
            '<TransitionGroup tag="ul" :css="false" @leave="leave">': '<ul :data-unused="leave.name">',
            "</TransitionGroup>": "</ul>",
        },
        "seek|fade out",
    ),
    "scoped-root": Fault("dark-mode-toggle", {"<style>": "<style scoped>"}, "the note is"),
    "keyed-by-index": Fault(
        "animate-element-entry-exit", {'"id in ids" :key="id"': '"(id, index) in ids" :key="index"'}, "fade out"
    ),
}
