"""A fresh Vite app with React and Tailwind, built for production, with components pasted from `retrieve`."""

import runpy

import pytest

from eval.frameworks.apps import install, workspace, write_files
from eval.frameworks.cases import check_path
from eval.frameworks.instance import Instance
from eval.frameworks.sites import build_site, inside, manifest, retrieved, visit
from eval.frameworks.transitions import record_transition

pytestmark = pytest.mark.slow
PROJECT = manifest("react", "react-dom", "react-router", "tailwindcss", "vite")
TOOLS = ["typescript/bin/tsc --pretty false", "vite/bin/vite.js build"]
COMPONENTS = ["dialog", "menu", "interest-triggered-tooltips", "same-document-transitions"]
APP = """
import type { ComponentType } from 'react';
import { BrowserRouter, Route, Routes, useNavigate } from 'react-router';
import Dialog from './dialog/Example';
import Tooltips from './interest-triggered-tooltips/Example';
import Menu from './menu/Example';
import Gallery from './same-document-transitions/Example';
import { transition } from './same-document-transitions/transition';
import './index.css';

// Away from the corner, where a popup that lost its anchor would pass for one that kept it.
function Page({ title, Example }: { title: string; Example: ComponentType }) {
  const navigate = useNavigate();
  return (
    <main className="mx-24 my-8">
      <h1>{title}</h1>
      <button id="go" onClick={() => transition(() => { navigate('/menu'); })}>Go</button>
      <div id="first"><Example /></div><div id="second"><Example /></div>
    </main>
  );
}

export default function App() {
  return (
    <BrowserRouter useTransitions={false}>
      <Routes>
        <Route path="dialog" element={<Page title="Dialog" Example={Dialog} />} />
        <Route path="menu" element={<Page title="Menu" Example={Menu} />} />
        <Route path="interest-triggered-tooltips" element={<Page title="Tooltips" Example={Tooltips} />} />
        <Route path="same-document-transitions" element={<Page title="Gallery" Example={Gallery} />} />
      </Routes>
    </BrowserRouter>
  );
}
"""


@pytest.fixture(scope="module")
def fresh():
    install()
    with workspace("vite-react", PROJECT | {"src/App.tsx": APP, "src/index.css": "@import 'tailwindcss';"}) as folder:
        for guide in COMPONENTS:
            write_files(folder, inside(f"src/{guide}", retrieved(guide, folder)))
        site = build_site(folder, *TOOLS)
    with visit(site) as page:
        yield page


def load(page, guide):
    page.goto(f"/{guide}")
    page.until("$('h1')")
    page.frames()


@pytest.mark.parametrize("guide", COMPONENTS)
def test_a_pasted_component_works_twice_on_a_page(fresh, guide):
    load(fresh, guide)
    assert fresh.style("h1", "margin-top") == "0px", "Tailwind's reset applies"
    fresh.native = True
    for root in ("#second", "#first"):
        runpy.run_path(str(check_path(guide)))["check"](fresh, Instance(fresh, root))


def test_the_pasted_function_animates_a_change_of_route(fresh):
    load(fresh, "dialog")
    seen = record_transition(fresh, "h1", lambda: fresh.click("#go"))
    assert (seen["old"], seen["new"]) == ("Dialog", "Menu")
