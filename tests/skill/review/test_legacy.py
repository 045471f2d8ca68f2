"""Kind `legacy`: what the target decides, and the rules that follow code and not only patterns."""

import json
from pathlib import Path

import pytest
from user_project import empty_folder, write  # noqa: F401

from skill.folders import DATA
from skill.review.engine import check_text
from skill.review.legacy.rules import RULES_FILE


def legacy(name, code, target="widely"):
    return check_text(code, name, target=target, kinds=("legacy",)).findings


def rules(name, code, target="widely"):
    return [finding.rule for finding in legacy(name, code, target)]


@pytest.mark.parametrize(
    ("name", "code", "lacking", "having"),
    [
        ("a.js", "copy = JSON.parse(JSON.stringify(a));", "safari 15.3", "safari 15.4"),
        ("a.html", "<div role='dialog'></div>", "firefox 97", "firefox 98"),
        ("a.css", "a { height: 0; padding-bottom: 56.25%; }", "chrome 87", "chrome 88"),
        ("a.js", "textarea.style.height = textarea.scrollHeight + 'px';", "chrome 122", "chrome 123"),
    ],
)
def test_a_replacement_is_advised_only_from_the_version_that_has_it(name, code, lacking, having):
    assert (len(legacy(name, code, lacking)), len(legacy(name, code, having))) == (0, 1)


def test_a_cheap_fallback_is_advised_where_the_best_replacement_is_missing():
    code = "import { createPopper } from '@popperjs/core';\nexport function tooltip() {}"
    (old,), (new,) = legacy("a.js", code, "safari 16"), legacy("a.js", code, "chrome 140")
    assert "position: absolute" in old.fix and "anchor positioning" in new.fix


def test_a_hazard_is_reported_for_any_target():
    assert rules("a.js", "eval(a);", "ie 11") == ["eval"]


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.less", ".a { grid-gap: @gap; }"),
        ("a.astro", "---\nconst a = 1;\n---\n<style>.a { grid-gap: 0; }</style>"),
        ("a.ts", "const Box = styled.div`\n  grid-gap: ${gap};\n`;"),
        ("a.tsx", "const a = <p style={{\n  gridGap: 4 }} />;"),
        ("a.ts", "@Component({ template: `\n<center>a</center>` })\nclass A {}"),
        ("a.vue", '<template>\n<p id="center" @keyup="$event.keyCode" /></template>'),
        ("a.js", "const a = html`\n<center>a</center>`;"),
    ],
)
def test_every_dialect_is_read(name, code):
    (finding,) = legacy(name, code)
    assert any(word in code.split("\n")[finding.line - 1] for word in ("grid", "center"))


def react(setup, value):
    return "a.tsx", f"function A() {{\n{setup}\nreturn <p dangerouslySetInnerHTML={{{{ __html: {value} }}}} />;\n}}"


def vue(setup, value):
    return "a.vue", f'<script setup>\n{setup}\n</script>\n<template><p v-html="{value}"></p></template>'


def svelte(setup, value):
    return "a.svelte", f"<script>\n{setup}\n</script>\n<p>{{@html {value}}}</p>"


@pytest.mark.parametrize(
    ("name", "code"),
    [
        react("", "new URLSearchParams(window.location.search).get('q')"),
        react("const p = new URLSearchParams(location.search)\nconst q: string | null = p.get('q')", "q!"),
        react("const { name } = useParams();", "'Hi ' + name"),
        react(
            "const [note, setNote] = useState('');\nuseEffect(() => { setNote(decodeURI(location.hash)); });", "note"
        ),
        react("const q = useMemo(() => router.query.q, [router]);", "q.replace(/a/g, 'b')"),
        react("const { hash } = window.location;", "decodeURIComponent(hash.slice(1))"),
        react("const { query } = useRouter();", "query.note"),
        vue("export default { computed: { note() { return this.$route.query.note } } }", "note"),
        vue("export default { data() { return { note: location.hash } } }", "note"),
        vue("", "$route.query.message"),
        vue("const route = useRoute()\nconst note = computed(() => route.query.note)", "note"),
        vue("const note = ref('')\nnote.value = location.hash", "note"),
        svelte("const q = $derived(page.url.searchParams.get('q'));", "q"),
        svelte("", "$page.params.name"),
        ("a.astro", "---\nconst q = Astro.url.searchParams.get('q');\n---\n<p set:html={q} />"),
        ("a.ts", "this.note = this.sanitizer.bypassSecurityTrustHtml(this.route.snapshot.queryParams['q']);"),
    ],
)
def test_text_from_the_url_is_followed_to_where_it_becomes_html(name, code):
    assert rules(name, code) == ["html-from-url-binding"]


@pytest.mark.parametrize(
    ("name", "code"),
    [
        react("const q = searchParams.get('q');", "body"),
        react("const q = searchParams.get('q');\nconst safe = escapeHtml(q);", "safe"),
        react("const q = searchParams.get('q');", "q ? found : missing"),
        react("const q = searchParams.get('q');", "pages[q]"),
        react("const q = searchParams.get('q');", "q.length"),
        react("const q = searchParams.get('q');", "post.q"),
        react("const q = searchParams.get('q');\nconst body = useMemo(() => render(q), [q]);", "body"),
        react("// location.hash\nconst q = 'location.hash';", "q"),
        vue("const route = useRoute()\nconst post = await load(route.params.id)", "post.html"),
        svelte("const q = page.url.hash;", "sanitize(q)"),
        ("a.svelte", "<script>const q = location.hash;</script><!-- {@html q} --><p>{q}</p>"),
        ("a.component.html", '<p [innerHTML]="route.snapshot.queryParams.q"></p>'),
    ],
)
def test_html_that_the_url_does_not_supply_is_left_alone(name, code):
    assert rules(name, code) == []


@pytest.mark.parametrize(
    ("markup", "count"),
    [
        ('<div className="fixed inset-0 bg-black/50"><div className="rounded">{children}</div></div>', 1),
        ("<div className={styles.modal}>{children}</div>", 1),
        ('<div className="modal-overlay"><div className="modal-content" /></div>', 1),
        ('<div className="modal-overlay"><div role="dialog" /></div>', 1),
        ("<div style={{ position: 'fixed', inset: 0 }}><p /></div>", 1),
        ("<div aria-modal={true}>{children}</div>", 1),
        ('<div className="fixed inset-0 pointer-events-none"><p /></div>', 0),
        ('<div className="fixed top-0 w-full"><p /></div>', 0),
        ("<div className={styles.overlay}><p /></div>", 1),
        ('<motion.div role="dialog"><p /></motion.div>', 1),
        ('<div className="modal-body"><p /></div>', 0),
        ('<Dialog><div className="fixed inset-0"><p /></div></Dialog>', 0),
        ('<dialog><div className="modal-backdrop"><p /></div></dialog>', 0),
    ],
)
def test_a_modal_made_of_divs_is_reported_once(markup, count):
    assert rules("a.tsx", f"export const Modal = () => {markup};") == ["div-modal"] * count


@pytest.mark.parametrize(("content", "count"), [("<p><button /></p>", 1), ("<Spinner />", 0)])
def test_a_dimmed_page_is_a_modal_only_if_it_has_a_control(content, count):
    assert (
        rules("a.tsx", f'const a = <div className="fixed inset-0 bg-black/50">{content}</div>;')
        == ["div-modal"] * count
    )


@pytest.mark.parametrize(("role", "count"), [("tooltip", 1), ("listbox", 0)])
def test_a_positioning_library_is_reported_for_a_tooltip_alone(role, count):
    code = f"<script>import {{ useFloating }} from '@floating-ui/vue'</script><template><p role='{role}' /></template>"
    assert rules("a.vue", code) == ["tooltip-library"] * count


@pytest.mark.parametrize(("framework", "expected"), [("react", ["json-clone"]), ("vue", []), ("svelte", [])])
def test_structured_clone_is_not_advised_where_state_is_a_proxy(framework, expected):
    write({"package.json": f'{{"dependencies": {{"{framework}": "*"}}}}'})
    assert rules("a.js", "copy = JSON.parse(JSON.stringify(a));") == expected


def test_a_focus_style_in_another_file_excuses_a_control_with_no_outline():
    write({"package.json": "{}"})
    assert rules("a.css", "button { outline: 0 }") == ["outline-none-on-control"]
    write({"b.css": "button:focus-visible { outline: solid }"})
    assert rules("a.css", "button { outline: 0 }") == []


@pytest.mark.parametrize("rule", json.loads(Path(DATA, RULES_FILE).read_bytes())["rules"], ids=lambda rule: rule["id"])
def test_no_excuse_hides_a_rules_own_examples(rule):
    name = {"js": "a.jsx", "css": "a.css", "html": "a.html"}[rule["language"]]
    assert [code for code in rule["matches"] if rule["id"] not in rules(name, code, "chrome 150")] == []
