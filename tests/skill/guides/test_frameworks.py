"""`retrieve` fits a guide to the project's framework."""

import json
import random

import pytest
from command_line import ROOT, run

import skill
from build.corpus.frameworks import read_sections
from build.index.text_parts import outline
from skill.guides.frameworks import FRAMEWORKS, compose
from skill.guides.library import Heading


@pytest.fixture
def project(tmp_path, monkeypatch):
    def make(*dependencies, folder="."):
        (tmp_path / folder / "src").mkdir(parents=True)
        manifest = json.dumps({"dependencies": dict.fromkeys(dependencies, "*")})
        (tmp_path / folder / "package.json").write_text(manifest)
        monkeypatch.chdir(tmp_path / folder / "src")
        return tmp_path / folder / "src"

    return make


def headings(text):
    return [Heading(line) for line in outline(text).split("\n")]


@pytest.mark.parametrize(
    ("dependencies", "fence"),
    [
        (["react"], "```tsx ConfirmDialog.tsx\nimport"),
        (["next", "react"], "```tsx ConfirmDialog.tsx\n'use client';\n"),
        (["vue"], "```vue ConfirmDialog.vue"),
        (["nuxt"], "```vue ConfirmDialog.vue"),
        (["@sveltejs/kit", "svelte"], "```svelte ConfirmDialog.svelte"),
        (["@angular/core"], "```ts confirm-dialog.ts"),
    ],
)
def test_the_projects_section_replaces_the_plain_example(project, dependencies, fence):
    done = run("retrieve", "dialog", cwd=project(*dependencies))
    assert fence in done.stdout
    assert "```js" not in done.stdout and "```html" not in done.stdout
    assert [h.slug for h in headings(done.stdout)][1:] == [
        "do",
        "do-not",
        "example",
        "fallback",
        "check",
        "browser-support",
    ]
    assert done.stdout == skill.retrieve("dialog")


def test_the_nearest_package_decides(project):
    project("react")
    project("vue", folder="apps/shop")
    assert "```vue" in skill.retrieve("dialog")


def test_a_project_with_no_framework_pays_nothing(project):
    project("lodash")
    for guide in ("dialog", "web-share"):
        assert skill.retrieve(guide) == skill.retrieve(guide, framework="none")


@pytest.mark.parametrize("typed", ["svelte", "Svelte", "SvelteKit"])
def test_the_option_overrides_the_project(project, typed):
    assert "```svelte" in run("retrieve", "dialog", "--framework", typed, cwd=project("react")).stdout


def test_none_turns_off_the_section_the_pointer_and_tailwind(project):
    project("react", "tailwindcss")
    text = skill.retrieve("dialog", "web-share", framework="none")
    assert "```js" in text
    assert "React" not in text and "guide:tailwind" not in text


def test_an_unknown_framework_is_one_line():
    done = run("retrieve", "dialog", "--framework", "ember")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == "modern-web: No framework 'ember'. There are: " + ", ".join(FRAMEWORKS) + ", none.\n"
    with pytest.raises(skill.SkillError, match="No framework"):
        skill.retrieve("dialog", framework="")


@pytest.mark.parametrize("framework", [[], ["react"], ["vue"]])
def test_tailwind_lines_are_only_for_tailwind_projects(project, framework):
    project(*framework, folder="plain")
    assert "## Tailwind" not in skill.retrieve("dialog")
    project(*framework, "tailwindcss", folder="styled")
    assert "m-auto" in skill.retrieve("dialog#tailwind")


def test_a_guide_with_no_section_points_to_the_frameworks_guide(project):
    project("next")
    plain, fitted = skill.retrieve("web-share", framework="none"), skill.retrieve("web-share")
    (added,) = set(fitted.split("\n")) - set(plain.split("\n"))
    assert "`guide:nextjs`" in added
    assert added not in skill.retrieve("dialog", "react", "web-share#check")


def test_the_verdict_is_about_the_code_that_is_printed():
    """Only the plain tabs use `focusgroup`."""
    plain, react = (skill.retrieve("tabs", framework=name, target="chrome 110") for name in ("none", "react"))
    assert "focusgroup" in plain.splitlines()[-1]
    assert "focusgroup" not in react.splitlines()[-1]
    for name in ("react", "next"):  # the section scales its tick with `scale`, which came later
        assert "lacks scale" in skill.retrieve("checkbox", framework=name, target="chrome 100")


def test_next_prefers_its_own_section():
    text = skill.retrieve("dark-mode-toggle", framework="next")
    assert "```tsx app/layout.tsx\nimport" in text


def test_a_section_can_be_asked_for_by_heading():
    text = skill.retrieve("menu#fallback", framework="react")
    assert "```ts keepBeside.ts" in text and "Menu.tsx" not in text


def test_every_section_prints_whole_within_the_limit(project):
    project("tailwindcss")
    for framework, guide in (key.split("/") for key in read_sections() if not key.startswith("tailwind/")):
        text = skill.retrieve(
            guide, framework="next" if framework == "react" else framework, target="chrome 90, safari 14"
        )
        assert "\n## Check\n" in text and len(text.encode()) <= 9000, (framework, guide)


@pytest.mark.parametrize("manifest", [b"{", b"[]", b'{"dependencies": 3}', b"\xff\xfe"])
def test_an_unreadable_package_file_gives_the_plain_guide(tmp_path, manifest):
    (tmp_path / "package.json").write_bytes(manifest)
    assert "```js" in run("retrieve", "dialog", "--target", "widely", cwd=tmp_path).stdout


def test_a_folder_baked_before_sections_existed_prints_as_before(project):
    project("react", "tailwindcss")
    old = ROOT / "tests" / "stored" / "format-1"
    guide = skill.list_guides(data=old)[0].id
    assert skill.retrieve(guide, data=old) == skill.retrieve(guide, data=old, framework="none")


@pytest.mark.parametrize("seed", range(40))
def test_composing_keeps_the_rest_and_a_true_outline(seed):
    rng = random.Random(seed)
    titles = rng.sample(["Do", "Example", "More", "Fallback", "Check"], rng.randint(1, 5))
    pieces = {
        title: f"## {title}\n\nplain {title}\n\n" + rng.choice(["", f"### In {title}\n\n```sh\n# a comment\n```\n\n"])
        for title in titles
    }
    new = {title: f"## {title}\n\n" + "fitted\n" * rng.randint(1, 3) for title in titles if rng.random() < 0.5}
    text = "# Title\n\nOpening.\n\n" + "".join(pieces.values())
    composed, found = compose(text, headings(text), "\n".join(new.values()))
    expected = "# Title\n\nOpening.\n\n" + "".join(f"{new[t]}\n" if t in new else pieces[t] for t in titles)
    assert composed.rstrip() == expected.rstrip()
    assert [vars(heading) for heading in found] == [vars(heading) for heading in headings(composed)]
