"""Faults that show only when a section's component is nested, hidden or open from the start."""

from eval.frameworks.cases import Fault

NESTED_DIALOGS = """
import { useState } from 'react';
import { ConfirmDialog } from './ConfirmDialog';

export default function Example() {
  const [outer, setOuter] = useState(false);
  const [inner, setInner] = useState(false);
  return (
    <>
      <button onClick={() => setOuter(true)}>Open</button>
      <ConfirmDialog open={outer} title="Outer" confirmLabel="Yes" cancelLabel="No" onClose={() => setOuter(false)}>
        <button onClick={() => setInner(true)}>More</button>
        <ConfirmDialog open={inner} title="Inner" confirmLabel="Go" cancelLabel="Stop" onClose={() => setInner(false)}>
          Sure?
        </ConfirmDialog>
      </ConfirmDialog>
    </>
  );
}
"""
HIDDEN_BY_ACTIVITY = """
import { Activity, useState } from 'react';
import { ConfirmDialog } from './ConfirmDialog';

function Route({ leave }: { leave: () => void }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>Open</button>
      <ConfirmDialog open={open} title="Leave?" confirmLabel="Yes" cancelLabel="No" onClose={() => setOpen(false)}>
        <button onClick={leave}>Next page</button>
      </ConfirmDialog>
    </>
  );
}

export default function Example() {
  const [away, setAway] = useState(false);
  return (
    <>
      <Activity mode={away ? 'hidden' : 'visible'}><Route leave={() => setAway(true)} /></Activity>
      {away && <p>The next page</p>}
    </>
  );
}
"""
OPEN_ON_MOUNT = """
import { useState } from 'react';
import { ConfirmDialog } from './ConfirmDialog';

export default function Example() {
  const [shown, setShown] = useState(false);
  return (
    <>
      <button onClick={() => setShown(true)}>Open</button>
      {shown && (
        <ConfirmDialog open title="Sure?" confirmLabel="Yes" cancelLabel="No" onClose={() => setShown(false)}>
          Text
        </ConfirmDialog>
      )}
    </>
  );
}
"""
NESTED_DETAILS = """
import { useState } from 'react';
import { Accordion } from './Accordion';

const sections = [{ key: 'a', title: 'Outer', content: <details><summary>Inner</summary>Deep</details> }];

export default function Example() {
  const [openKey, setOpenKey] = useState<string | null>('a');
  const [reports, setReports] = useState(0);
  return (
    <>
      <Accordion
        sections={sections} openKey={openKey}
        setOpenKey={(next) => { setOpenKey(next); setReports((count) => count + 1); }}
      />
      <button onClick={() => setReports(0)}>Reset</button>
      <p>Reports: {reports}</p>
    </>
  );
}
"""
MOVE_THE_STACK = {
    "import { createPortal, flushSync }": "import { flushSync }",
    "{modal ? createPortal(notices, modal) : notices}": "{notices}",
    "stack.current = element;": "stack.current = element; if (element) (modal ?? document.body).append(element);",
}


def outer_stays_open(page, ui):
    ui.click("button", "Open")
    ui.click("button", "More")
    ui.click("button", "Stop")
    ui.gone("alertdialog", "Inner")
    page.frames(4)
    assert ui.all("alertdialog", "Outer"), "closing the inner dialog closed the outer one"
    ui.click("button", "No")
    ui.gone("alertdialog")


def page_comes_alive(page, ui):
    ui.click("button", "Open")
    ui.click("button", "Next page")
    ui.shows("The next page")
    page.wait(lambda: not page.js("$('dialog:modal')"), "no hidden modal holds the page inert")


def stays_open(page, ui):
    ui.click("button", "Open")
    page.frames(4)
    assert ui.all("alertdialog"), "it closed by itself"
    ui.click("button", "No")
    ui.gone("alertdialog")


def outer_hears_nothing(page, ui):
    ui.click("button", "Reset")
    ui.shows("Inner").click()
    ui.shows("Deep")
    page.frames(4)
    ui.shows("Reports: 0")


def survives_unmounting(page, ui):
    page.run("setMounted(false); setMounted(true);")
    page.frames()


QUICK = ["nested-close", "nested-toggle", "toast-moved-by-hand"]
FAULTS = {
    "nested-close": Fault(
        "dialog",
        {"target === currentTarget && !currentTarget.open": "!(target as HTMLDialogElement).open"},
        "closed the outer one",
        {"Example.tsx": NESTED_DIALOGS},
        outer_stays_open,
    ),
    "modal-under-activity": Fault(
        "dialog",
        {"return () => element.close();": ""},
        "holds the page inert",
        {"Example.tsx": HIDDEN_BY_ACTIVITY},
        page_comes_alive,
    ),
    "strict-mode-close": Fault(
        "dialog", {" && !currentTarget.open": ""}, "closed by itself", {"Example.tsx": OPEN_ON_MOUNT}, stays_open
    ),
    "nested-toggle": Fault(
        "accordion",
        {"if (target !== currentTarget) return;": "void target;"},
        "Reports: 0",
        {"Example.tsx": NESTED_DETAILS},
        outer_hears_nothing,
    ),
    "toast-moved-by-hand": Fault(
        "persistent-toast-notifications",
        MOVE_THE_STACK,
        "removeChild|An error occurred in the <section>",
        check=survives_unmounting,
    ),
}
