"""Faults in page transitions and actions, where React or its router decides when to render."""

from eval.browser import animations
from eval.frameworks.cases import Fault

# A browser router can't render on the server, so each of these starts after hydration.
IN_THE_BROWSER = """
import { useSyncExternalStore } from 'react';
import { App } from './App';

export default function Example() {
  return <div>{useSyncExternalStore(() => () => {}, () => true, () => false) && <App />}</div>;
}
"""
BROWSER_ROUTER = """
import { BrowserRouter, useLocation, useNavigate } from 'react-router';
import { transition } from './transition';

function Pages() {
  const navigate = useNavigate();
  const next = useLocation().pathname === '/a' ? '/b' : '/a';
  return <button onClick={() => transition(() => { navigate(next); })}>Go to {next}</button>;
}
export const App = () => <BrowserRouter useTransitions={false}><Pages /></BrowserRouter>;
"""
DATA_ROUTER = """
import { useState } from 'react';
import { createMemoryRouter, Link, useLocation } from 'react-router';
import { RouterProvider } from 'react-router/dom';

function Pages() {
  const next = useLocation().pathname === '/a' ? '/b' : '/a';
  return <Link to={next} role="button" viewTransition>Go to {next}</Link>;
}
export function App() {
  const [router] = useState(() => createMemoryRouter([{ path: '*', Component: Pages }]));
  return <RouterProvider router={router} />;
}
"""
VIEW_TRANSITION = """
import { startTransition, useState, ViewTransition } from 'react';

export default function Example() {
  const [count, setCount] = useState(0);
  const next = () => setCount(count + 1);
  return <ViewTransition><button onClick={() => startTransition(next)}>Page {count}</button></ViewTransition>;
}
"""
ACTION_STATE = """
import { startTransition, useActionState } from 'react';

export default function Example() {
  const [error, send] = useActionState(async (_: string, data: FormData) => `${data.get('name')} is taken.`, '');
  return (
    <form onSubmit={(event) => {
      event.preventDefault();
      const data = new FormData(event.currentTarget);
      startTransition(() => send(data));
    }}>
      <input name="name" aria-label="Name" />
      <p>{error}</p>
    </form>
  );
}
"""
ACTION_HANDLER = ACTION_STATE[ACTION_STATE.index("onSubmit") : ACTION_STATE.index(">\n      <input")]
# Notes the button's text at the moment when the browser takes its second picture.
NOTE_NEW_STATE = """
const start = Document.prototype.startViewTransition;
window.pictured = null;
document.startViewTransition = options => start.call(document, async () => {
  await (options.update ?? options)();
  window.pictured = $(args[0]).textContent;
});
"""


def new_page_is_pictured(page, ui):
    button = ui.find("button")
    before = button.text
    page.run(NOTE_NEW_STATE, ui.root)
    button.click()
    assert page.wait(lambda: page.js("pictured"), "a view transition runs") != before, "it pictured the old page"
    page.frames()
    page.until("!document.getAnimations().length")


def animates(page, ui):
    with animations.held(page):
        ui.click("button")
        page.wait(lambda: page.js("document.getAnimations().some(a => a.effect.pseudoElement)"), "it animates")


def keeps_the_text(page, ui):
    field = ui.find("textbox", "Name")
    field.send_keys("Ada\n")
    ui.shows("Ada is taken.")
    assert field.get_property("value") == "Ada", "an error emptied the field"


QUICK = ["browser-router"]
FAULTS = {
    "browser-router": Fault(
        "same-document-transitions",
        {" useTransitions={false}": ""},
        "pictured the old page",
        {"Example.tsx": IN_THE_BROWSER, "App.tsx": BROWSER_ROUTER},
        new_page_is_pictured,
    ),
    "data-router": Fault(
        "same-document-transitions",
        {" viewTransition>": ">"},
        "a view transition runs",
        {"Example.tsx": IN_THE_BROWSER, "App.tsx": DATA_ROUTER},
        new_page_is_pictured,
    ),
    "urgent-update": Fault(
        "same-document-transitions",
        {"startTransition(next)": "{ void startTransition; next(); }"},
        "it animates",
        {"Example.tsx": VIEW_TRANSITION},
        animates,
    ),
    "action-state-resets": Fault(
        "async-form-submission",
        {ACTION_HANDLER: "action={send}", "startTransition, ": ""},
        "an error emptied the field",
        {"Example.tsx": ACTION_STATE},
        keeps_the_text,
    ),
}
