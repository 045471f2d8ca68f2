"""The guides about TypeScript and testing, run in the tools that they describe."""

import json
import re

import pytest

from build.corpus.frameworks import read_sections
from eval.browser.engines import locate
from eval.browser.server import Site, serve
from eval.frameworks.apps import build, install, run, run_tool, workspace
from eval.frameworks.cases import code_files, guide_text
from eval.frameworks.sites import inside

pytestmark = pytest.mark.slow
COMPILERS = ["typescript/bin/tsc --pretty false", "typescript7/bin/tsc --pretty false"]
UNTYPED = ["focusgroup", "interestfor", "commandfor", "switch", "selectedcontent", "ariaNotify", "interestForElement"]
MENU_TEST = """
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { test } from 'vitest';
import Example from './Example';

test('chooses', async () => {
  render(<Example />);
  await userEvent.click(screen.getByRole('button', { name: 'Actions' }));
  await userEvent.click(screen.getByRole('menuitem', { name: 'Archive' }));
  await screen.findByText('Chose Archive');
});
"""
MOCKS = "import { vi } from 'vitest'; Object.assign(HTMLDialogElement.prototype, {showModal: vi.fn(), close: vi.fn()});"
# Prints those of the classes for which Tailwind makes no rule.
UNKNOWN_CLASSES = """
import { __unstable__loadDesignSystem as load } from '@tailwindcss/node';
const classes = process.argv.slice(2);
const rules = (await load('@import "tailwindcss";', { base: process.cwd() })).candidatesToCss(classes);
console.log(classes.filter((name, at) => !rules[at]).join(' '));
"""


@pytest.fixture(scope="module", autouse=True)
def installed():
    install()


def section_files(guide):
    return code_files(read_sections()[f"react/{guide}"])


def type_check(compiler, files):
    with workspace("react", inside("cases", files)) as folder:
        return run_tool(compiler, folder).stdout


@pytest.mark.parametrize("compiler", COMPILERS, ids=["6", "7"])
def test_the_declarations_mend_each_missing_type(compiler):
    files = code_files(guide_text("typescript"))
    assert type_check(compiler, files) == ""
    errors = type_check(compiler, {"Toolbar.tsx": files["Toolbar.tsx"]})
    assert [name for name in UNTYPED if f"Property '{name}' does not exist" not in errors] == []


@pytest.mark.parametrize(
    ("right", "wrong", "error"),
    [
        ('command="show-modal"', 'command="open"', "'\"open\"' is not assignable"),
        ("ariaNotify?.(", "ariaNotify(", "possibly 'undefined'"),
        ("import 'react';", "", "error TS"),
        ("button.ariaNotify?.('Saved');", "if (!('popover' in button)) button.focus();", "on type 'never'"),
    ],
)
def test_the_declarations_still_catch_mistakes(right, wrong, error):
    files = {path: text.replace(right, wrong) for path, text in code_files(guide_text("typescript")).items()}
    assert error in type_check(COMPILERS[1], files)


def test_the_stand_in_makes_jsdom_tests_pass_and_a_bare_mock_does_not():
    guide = code_files(guide_text("testing-native-features"))
    assert type_check(COMPILERS[1], guide | section_files("dialog")) == ""
    setups = {"nothing": "", "mocks": MOCKS, "ours": guide["setup.ts"]}
    projects = [
        {"extends": True, "test": {"name": name, "environment": "jsdom", "setupFiles": f"{name}.ts"}} for name in setups
    ]
    chromium = {"launchOptions": {"executablePath": locate("chromium")[0]}}
    files = {
        **inside("dialog", section_files("dialog") | {"dialog.test.tsx": guide["dialog.test.tsx"]}),
        **inside("menu", section_files("menu") | {"menu.test.tsx": MENU_TEST}),
        **{f"{name}.ts": setup for name, setup in setups.items()},
        "vitest.config.js": f"""import react from '@vitejs/plugin-react';
            import {{ playwright }} from '@vitest/browser-playwright';
            const browser = {{ enabled: true, headless: true, instances: [{{ browser: 'chromium' }}],
              provider: playwright({json.dumps(chromium)}) }};
            const inBrowser = {{ extends: true, test: {{ name: 'browser', setupFiles: 'ours.ts', browser }} }};
            const projects = [...{json.dumps(projects)}, inBrowser];
            export default {{ plugins: [react()], test: {{ testTimeout: 60000, projects }} }};""",
    }
    with workspace("react", files) as folder:
        output = run_tool("vitest/vitest.mjs run --reporter=verbose", folder).stdout
    passed = re.findall(r"✓ +\|(\w+)[^|]*\| (\w+)/", output)
    assert sorted(passed) == [(where, test) for where in ("browser", "ours") for test in ("dialog", "menu")], output
    assert "showModal is not a function" in output
    assert re.search(r'\|mocks\| dialog/.*\n.*Unable to find an accessible element .* name "Delete"', output)


def test_the_playwright_test_passes_on_the_dialog_and_fails_without_light_dismiss():
    files = section_files("dialog")
    built = build("react", {"ours": files})
    spec = code_files(guide_text("testing-native-features"))["dialog.spec.ts"]
    # The host shows two instances, and the guide's test is for an app with one.
    page = built.pages["ours"].replace("</head>", "<style>#second { display: none; }</style></head>")
    for closedby, passes in (("any", True), ("closerequest", False)):
        site = {path: re.sub('(closedby(=|: ))"any"', rf'\1"{closedby}"', text) for path, text in built.assets.items()}
        site["/"] = page.replace('closedby="any"', f'closedby="{closedby}"')
        with serve(Site(site, {})) as server:
            use = {"baseURL": server.origin, "launchOptions": {"executablePath": locate("chromium")[0]}}
            config = f"export default {json.dumps({'use': use, 'expect': {'timeout': 15000 if passes else 3000}})};"
            with workspace("react", {"dialog.spec.ts": spec, "playwright.config.js": config}) as folder:
                done = run_tool("@playwright/test/cli.js test --reporter=line", folder)
        assert (done.returncode == 0) == passes, done.stdout


def test_every_class_in_the_tailwind_lines_exists():
    lines = "".join(text for key, text in read_sections().items() if key.startswith("tailwind/"))
    named = {name for span in re.findall("`([^`]+)`", lines) for name in span.split()}
    classes = sorted(named - {"guide:tailwind", "style", "peer"})
    assert len(classes) > 20
    with workspace("react", {"unknown.js": UNKNOWN_CLASSES}) as folder:
        assert run(["node", "unknown.js", *classes, "bg-opacity-50"], folder).stdout.split() == ["bg-opacity-50"]
