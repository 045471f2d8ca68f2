"""Every rule against its own examples, and the library's guides against every rule."""

import json

import pytest
from command_line import ROOT

from build.corpus.guides import read_guides
from eval.guides.assemble import assemble
from skill.compat.store import Store
from skill.review.files.selection import dialect_of
from skill.review.legacy.matching import Scanner
from skill.review.legacy.rules import Rule, load_rules

DATA = ROOT / "data"
RULES = json.loads((DATA / "scan-rules.json").read_bytes())["rules"]
SCANNER = Scanner(load_rules())
DIALECT = {"js": "jsx", "css": "css", "html": "html"}
COMMENT = {"js": "/* {} */", "css": "/* {} */", "html": "<!-- {} -->"}
IN_A_PAGE = {"js": "<script>\n{}\n</script>", "css": "<style>\n{}\n</style>", "html": "{}"}


def found(source, dialect):
    return {finding.rule.id for finding in SCANNER.scan(source, dialect)}


@pytest.fixture(scope="module")
def guides():
    return read_guides(DATA / "guides")


def test_there_are_at_least_eighty_distinct_rules():
    assert len({rule["id"] for rule in RULES}) == len(RULES) >= 80


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule["id"])
def test_a_rule_finds_its_examples_and_nothing_like_them(rule):
    language = rule["language"]
    assert set(rule) <= {*vars(Rule(rule)), "matches", "ignores"}
    assert rule["matches"] and rule["ignores"]
    for example in rule["matches"]:
        assert rule["id"] in found(example, DIALECT[language]), example
        for page in ("html", "vue", "svelte") if language != "html" else ():
            assert rule["id"] in found(IN_A_PAGE[language].format(example), page), example
        assert not found(COMMENT[language].format(example), DIALECT[language]), example
        assert not found(f"const text = {json.dumps(example)};", "jsx"), example
    for example in rule["ignores"]:
        assert rule["id"] not in found(example, DIALECT[language]), example


def test_every_rule_points_to_a_guide(guides):
    assert {rule["guide"] for rule in RULES} - {guide.id for guide in guides} == set()


def test_the_keys_that_a_replacement_needs_exist():
    store = Store()
    assert [key for rule in load_rules() for key in (*rule.needs, *rule.prefers) if not store.has_key(key)] == []
    assert [rule.id for rule in load_rules() if bool(rule.prefers) != bool(rule.fallback)] == []


def test_the_guides_own_examples_scan_clean(guides):
    """Each block alone, except that a guide's scripts and styles are read together, as its page runs them."""
    findings, scanned = [], 0
    for guide in guides:
        sources = [
            (text, dialect_of(path) or "html") for path, text in assemble(guide.code).files.items() if is_web(path)
        ]
        others = [block for block in guide.code if block.language not in ("html", "css", "js")]
        sources += [(block.text, dialect) for block in others if (dialect := dialect_of(f"a.{block.language}"))]
        scanned += len(sources)
        findings += [f"{guide.id}: {f.rule.id}: {f.snippet}" for source in sources for f in SCANNER.scan(*source)]
    assert scanned >= len(guides)
    assert findings == []


def is_web(path):
    return bool(dialect_of(path)) or "." not in path
