"""A project with no browserslist: its build target, its framework's default, and what its build rewrites."""

import pytest

from skill.compat.store import Store
from skill.project.settings import Project

STORE = Store()
CHAINING, NESTING = "javascript.operators.optional_chaining", "css.selectors.nesting"


def with_packages(project, packages, config=None):
    project.write({"package.json": {"devDependencies": packages}})
    if config:
        project.write(
            {"vite.config.ts": f"import {{ defineConfig }} from 'vite'\nexport default defineConfig({config})"}
        )
    return Project()


@pytest.mark.parametrize(
    ("packages", "framework", "source", "safari"),
    [
        ({"react": "^19", "vite": "^8.0.0"}, "react", "Vite 8 default", "16.4"),
        ({"vue": "3", "vite": "npm:rolldown-vite@7.1"}, "vue", "Vite 7 default", "16"),
        ({"@sveltejs/kit": "2", "vite": "~5.4"}, "svelte", "Vite 5 default", "14"),
        ({"vue": "3", "nuxt": "^4"}, "nuxt", "Vite default", "16.4"),
        ({"nuxt": "^3"}, "nuxt", "Vite 6 default", "14"),
        ({"react": "19", "next": "latest", "vite": "5"}, "next", "Next.js default", "16.4"),
        ({"next": "14.2.1"}, "next", "Next.js 14 default", "12"),
        ({"@angular/core": "^22.1"}, "angular", "Angular 22 default", "17"),
        ({"@angular/core": "^21.0"}, "angular", "Angular 21 default", "16.4"),
        ({"astro": "7", "react": "19"}, "astro", "default", None),
        ({"express": "5"}, "none", "default", None),
    ],
)
def test_the_framework_and_its_default_target(project, packages, framework, source, safari):
    found = with_packages(project, packages)
    target = found.target(STORE)
    assert (found.framework, target.source) == (framework, source)
    assert safari is None or target.floors["safari"] == target.floors["safari_ios"] == safari


def test_the_installed_version_and_the_nearest_package_count(project):
    root = {"devDependencies": {"next": "16", "tailwindcss": "4", "vite": "catalog:"}}
    project.write({"package.json": root, "app/package.json": {"dependencies": {"vue": "3", "vite": "catalog:"}}})
    project.write(
        {"node_modules/vite/package.json": {"version": "6.1.0"}, "vite.config.js": "({build: {target: 'ie9'}})"}
    )
    found = Project(str(project.root / "app"))
    assert (found.framework, found.uses_tailwind, found.target(STORE).source) == ("vue", True, "Vite 6 default")


@pytest.mark.parametrize(
    ("config", "label"),
    [
        ("{ build: { target: 'safari13.1' } }", "Safari 13.1"),
        ("() => ({ 'build': { outDir: x, target: ['es2020', \"chrome87\", 'ios14'] as const } })", "Chrome 87, iOS 14"),
        ("{ server: { proxy: { '/api': { target: url, rewrite: p => p.replace(/'/, '') } } }, build: {} }", None),
        ("{ /* build: { target: 'ie9' } */ build: { target: 'esnext' } }", None),
        ("{ build: { target: 'chrome100', cssTarget: 'chrome61' } }", "Chrome 61"),
    ],
)
def test_a_literal_build_target(project, config, label):
    target = with_packages(project, {"vite": "8"}, config).target(STORE)
    assert target.unresolved == []
    assert (target.label, target.source) == (label, "vite.config.ts") if label else target.source == "Vite 8 default"


def test_a_css_target_alone_drops_no_browser(project):
    floors = with_packages(project, {"vite": "8"}, "{ build: { cssTarget: 'chrome61' } }").target(STORE).floors
    assert (floors["chrome"], floors["safari"]) == ("61", "16.4")


@pytest.mark.parametrize(
    "build",
    [
        "{ target: fromBrowserslist() }",
        "{ target }",
        "{ target: old ? 'ie11' : 'chrome120' }",
        "targetOptions",
        "{ ...targets }",
    ],
)
def test_a_computed_build_target_is_never_guessed(project, build):
    target = with_packages(project, {"vite": "8"}, f"{{ build: {build} }}").target(STORE)
    assert (target.unresolved, target.verdict(STORE.key(CHAINING).status)) == (["build.target"], None)


def test_an_edition_reaches_back_to_the_browsers_that_run_it(project):
    target = with_packages(project, {"vite": "8"}, "{ build: { target: 'es2020' } }").target(STORE)
    entries = STORE.keys(["css.properties.display.grid", "css.properties.aspect-ratio", NESTING])
    assert [target.verdict(entry.status) for entry in entries] == [True, None, False]


def test_the_legacy_plugin_names_the_browsers(project):
    config = (
        "import legacy from '@vitejs/plugin-legacy'\nexport default { plugins: [legacy({ targets: ['ie >= 11'] })] }"
    )
    project.write({"vite.config.js": config})
    assert Project().target(STORE).label == "IE 11"


@pytest.mark.parametrize(
    ("packages", "config", "key", "lowered"),
    [
        ({}, None, CHAINING, False),
        ({"@babel/preset-env": "7"}, None, CHAINING, True),
        ({"next": "16"}, None, "javascript.regular_expressions.lookbehind_assertion", False),
        ({"next": "16"}, None, "javascript.builtins.Array.toSorted", False),
        ({"vite": "8"}, None, CHAINING, False),  # its own target has it, whatever the browserslist says
        ({"vite": "8"}, "{ build: { target: 'safari12' } }", CHAINING, True),
        ({"vite": "8"}, None, NESTING, True),
        ({"vite": "8"}, "{ build: { target: 'esnext' } }", NESTING, False),
        ({"vite": "8"}, None, "css.selectors.has", False),
        ({"postcss-nesting": "13"}, None, NESTING, True),
    ],
)
def test_what_the_build_lowers(project, packages, config, key, lowered):
    assert with_packages(project, packages, config).lowers(key) is lowered


def test_what_the_dependencies_polyfill(project):
    found = with_packages(project, {"core-js": "3", "dialog-polyfill": "0.5", "uuid": "11"})
    supplied = ["javascript.builtins.Object.groupBy", "api.HTMLDialogElement.showModal", "api.URL.canParse_static"]
    lacking = ["javascript.builtins.Temporal", "api.Crypto.randomUUID", "api.URLPattern"]
    assert [key for key in supplied + lacking if found.polyfills(key)] == supplied


def test_a_broken_package_file_raises_nothing_but_for_its_browserslist(project):
    project.write({"package.json": '{"dependencies": {"react": "19",}}'})
    found = Project()
    assert (found.dependencies, found.framework, found.target(STORE).source) == ({}, "none", "default")
