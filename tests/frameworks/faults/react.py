"""Naive adaptations that a section's own example and check expose."""

from eval.frameworks.cases import Fault

CANCEL = """<button type="button" ref={cancel} onClick={() => dialog.current?.close('')}>{cancelLabel}</button>"""
CONFIRM = """<button type="button" onClick={() => dialog.current?.close('confirm')}>{confirmLabel}</button>"""
CHOSEN = """{rich && <button type="button"><span className="chosen">{chosen?.icon} {chosen?.label}</span></button>}"""
SELECTEDCONTENT = {
    "  const chosen = choices.find((choice) => choice.value === value);\n": "",
    CHOSEN: """<button type="button">{createElement('selectedcontent')}</button>""",
    "import { useId, useSyncExternalStore": "import { createElement, useId, useSyncExternalStore",
}
ON_SUBMIT = """action="/subscribe" method="post"
      onSubmit={(event) => {
        const { submitter } = event.nativeEvent as SubmitEvent;
        if (submitter?.getAttribute('formmethod') === 'dialog') return; // a dialog's Cancel
        event.preventDefault();
        void submit(event.currentTarget, submitter);
      }}"""
COPY_OPEN = "setOpenKey((current) => (open ? key : current === key ? null : current));"
# What the plain guide does: a meta element holds the choice, and no style sheet names a scheme.
THEME_IN_META = {
    ":root[data-theme=dark] { color-scheme: dark; }": "",
    "color-scheme: light dark; ": "",
    "function apply(override: string | null) {": """function apply(override: string | null) {
      document.head.prepend(Object.assign(document.createElement('meta'), { name: 'color-scheme', content: override }));
    """,
}

QUICK = [
    "dialog-autofocus",
    "dialog-in-a-corner",
    "menu-autofocus",
    "submenu-toggle",
    "selectedcontent",
    "details-drift",
    "details-loop",
    "form-action-resets",
]
FAULTS = {
    # The server does render `autofocus`, so this shows only once the browser has made the nodes.
    "dialog-autofocus": Fault(
        "dialog",
        {
            f"{CANCEL}\n      {CONFIRM}": CONFIRM + CANCEL.replace("ref=", "autoFocus ref="),
            "cancel.current?.focus();": "",
        },
        "mounted again.*focus is on button Keep it",
    ),
    "dialog-in-a-corner": Fault("dialog", {"margin: auto; ": ""}, "Tailwind's reset.*off centre"),
    "menu-autofocus": Fault(
        "menu",
        {
            "list?.querySelector('button')?.setAttribute('autofocus', '');": "",
            'role="menuitem"': 'role="menuitem" autoFocus',
        },
        "mounted again.*focus is on menuitem Rename",
    ),
    "submenu-toggle": Fault("menu", {"target !== list ||": "!target ||"}, "focus is on menuitem Export as"),
    "menu-unanchored": Fault("menu", {"if (newState === 'open')": "if (newState === 'open' && !list.id)"}, "beside"),
    "tooltip-one-anchor": Fault(
        "interest-triggered-tooltips", {"--tip-${id.replace(/\\W/g, '')}": "--tip"}, "beside its trigger"
    ),
    "tooltip-camel-case": Fault("interest-triggered-tooltips", {"interestfor: id": "interestFor: id"}, "interestFor"),
    "tooltip-div": Fault(
        "interest-triggered-tooltips",
        {"<span ref": "<div ref", "</span>": "</div>", "HTMLSpan": "HTMLDiv"},
        "hydrating",
    ),
    "selectedcontent": Fault("branded-select-styling", SELECTEDCONTENT, "hydrating.*Hydration failed"),
    "tabs-fixed-ids": Fault("tabs", {"const id = useId();": "const id = useId() && 'tabs';"}, "share the ids"),
    "details-drift": Fault("accordion", {COPY_OPEN: "void [open, setOpenKey];"}, r"settle as \(False, False\)"),
    "details-loop": Fault(
        "accordion",
        {COPY_OPEN: "void open; setOpenKey((current) => (current === key ? null : key));"},
        "the sections settle",
    ),
    "form-action-resets": Fault(
        "async-form-submission",
        {
            ON_SUBMIT: "ref={(form) => { shown = form; }} action={() => submit(shown!, null)}",
            "  async function submit": "  let shown: HTMLFormElement | null;\n  async function submit",
            "form.getAttribute('action') ?? ''": "'/subscribe'",
        },
        "an error emptied the field",
    ),
    "transition-unflushed": Fault(
        "same-document-transitions", {"flushSync(update);": "void flushSync; update();"}, "morphs|focus is on heading"
    ),
    "exit-unmounts": Fault(
        "animate-element-entry-exit", {"await Promise.allSettled(": "void Promise.allSettled("}, "seek|fade out"
    ),
    "theme-in-meta": Fault("dark-mode-toggle", THEME_IN_META, "the note is (light|dark)"),
    "command-camel-case": Fault("declarative-dialog-popover-control", {"commandfor: ": "commandFor: "}, "commandFor"),
    "modal-unmounts": Fault(
        "animate-to-from-top-layer",
        {"<Modal open": "{open && <Modal open", "</Modal>": "</Modal>}"},
        "seek|gone already",
    ),
    "minified-transition-behavior": Fault(
        "animate-to-from-top-layer",
        {
            "display 200ms allow-discrete": "display 200ms",
            "overlay 200ms allow-discrete": "overlay 200ms; transition-behavior: allow-discrete",
        },
        r"half_shown\(dialog\).*seek",
    ),
    "modal-empties": Fault("animate-to-from-top-layer", {"{file}": "{open && file}"}, "lost its content"),
    "bare-switch": Fault("switch", {"switch: ''": "switch: true"}, "non-boolean attribute"),
    "until-found-is-boolean": Fault(
        "search-hidden-content",
        {
            "element.setAttribute('hidden', 'until-found');": "",
            "hidden={!open}": "hidden={(open ? false : 'until-found') as never}",
        },
        "Batteries.*shows|hidden",
    ),
    "local-time-on-server": Fault(
        "relative-time-formatting", {"iso.slice(0, 10)": "date.toLocaleString('en')"}, "Hydration failed"
    ),
    "synthetic-is-composing": Fault(
        "ime-safe-enter-submit",
        {"event.nativeEvent.isComposing": "(event as { isComposing?: boolean }).isComposing"},
        "confirms a word sent the message",
    ),
    "index-keys": Fault(
        "group-element-transitions",
        {"items.map((item)": "items.map((item, index)", "key={item.id}": "key={index}"},
        "focus is on button Remove Teapot",
    ),
    "listener-never-removed": Fault("command-palette", {"listeners.abort(); ": ""}, "leaves listeners for keydown"),
}
