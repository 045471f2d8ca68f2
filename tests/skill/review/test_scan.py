"""The `scan` command: what it reads, what it skips, and what it prints."""

import json
import os
import random

import pytest
from command_line import ROOT
from user_project import empty_folder, git, write  # noqa: F401

from skill.cli import main
from skill.review.files.selection import Selection

RULES = json.loads((ROOT / "data/scan-rules.json").read_bytes())["rules"]
LEGACY = "document.write('x');\n"
OLD_PAGE = """<!DOCTYPE html>
<meta name="viewport" content="width=device-width, user-scalable=no">
<script src="js/jquery-1.11.3.min.js"></script>
<script src="js/moment.min.js"></script>
<script src="js/modernizr.js"></script>
<style>
  .row:after { content: ""; display: table; clear: both; }
  .video { height: 0; padding-bottom: 56.25%; }
  a:focus { outline: none; }
</style>
<div class="modal"></div>
<div onclick="if (confirm('Sure?')) remove()">Delete</div>
<textarea oninput="this.style.height = this.scrollHeight + 'px'"></textarea>
<script>
  $('.slides').slick();
  out.innerHTML = location.hash;
  eval(text);
  document.write(banner);
  request.open('GET', '/a', false);
  document.execCommand('copy');
  if (event.keyCode === 13) send();
  window.onunload = save;
  if (navigator.userAgent.indexOf('MSIE') > 0) patch();
  img.src = img.getAttribute('data-src');
</script>
"""


@pytest.fixture
def scan(capsys):
    return lambda *args: (main(["scan", *args]), *capsys.readouterr())


@pytest.fixture
def report(scan):
    return lambda *args: json.loads(scan(*args, "--json")[1])


def files_in(result):
    return [finding["file"] for finding in result["findings"]]


@pytest.mark.parametrize(("start", "newline"), [("", "\n"), ("\ufeff", "\r\n"), ("", "\r")])
def test_an_old_page_gives_each_pattern_at_its_line(report, start, newline):
    write({"OLD.HTML": start + OLD_PAGE.replace("\n", newline)})
    assert " ".join(f"{finding['line']}:{finding['rule']}" for finding in report()["findings"]) == (
        "2:zoom-disabled 3:jquery-script 4:moment-script 5:modernizr-script 7:clearfix 8:padding-aspect-ratio "
        "9:outline-none 11:div-modal 12:div-button 12:native-dialog 13:textarea-scroll-height 15:jquery "
        "15:jquery-carousel 16:html-from-url 17:eval 18:document-write 19:sync-xhr 20:exec-command-clipboard "
        "21:key-code 22:unload-listener 23:user-agent-sniffing 24:script-lazy-loading"
    )


def test_a_finding_has_its_place_replacement_guide_and_exception(scan, report):
    write({"src/a.ts": "\nconfirm('Sure?');"})
    (finding,) = report("src")["findings"]
    assert (finding["file"], finding["line"], finding["guide"]) == ("src/a.ts", 2, "dialog")
    assert all(part in scan()[1] for part in (finding["modern"], finding["keep"], "src/a.ts:2: confirm('Sure?');"))


def test_only_fail_turns_findings_into_an_exit_code(scan):
    write({"old.js": LEGACY, "new.js": "let a;"})
    assert [scan(*args)[0] for args in (["old.js"], ["old.js", "--fail"], ["new.js", "--fail"])] == [0, 1, 0]
    assert scan("new.js")[1] == "No findings in 1 file scanned.\n"
    assert scan("missing") == (1, "", "modern-web: No file or folder 'missing'.\n")


def test_text_is_bounded_and_json_is_complete(scan, report):
    write({f"{'é' * 100}/{rule['id']}{n}.{rule['language']}": rule["matches"][0] for rule in RULES for n in range(4)})
    assert len(scan()[1].encode()) <= 8000
    assert len(set(files_in(report()))) == 4 * len(RULES)


def test_what_is_skipped_is_named(scan, report):
    skipped = {
        "a.astro": "unsupported type",
        "a.d.ts": "type declarations",
        "a.min.js": "minified",
        "big.js": "over 2 MB",
        "bundle.js": "minified",
        "dist": "generated",
        "image.js": "binary or UTF-16",
        "jquery-3.1.0.js": "vendored",
        "loop": "symlink",
        "node_modules": "vendored",
        "out": "ignored",
        "pipe.js": "unreadable",
        "self.js": "symlink",
    }
    write(
        dict.fromkeys(
            ["a.astro", "a.d.ts", "a.min.js", "dist/a.js", "jquery-3.1.0.js", "node_modules/a/a.js", "out/a.js"], LEGACY
        )
    )
    write({"big.js": LEGACY * 100_000, "bundle.js": LEGACY.strip() * 100, "image.js": b"\x89PNG\0" + LEGACY.encode()})
    write({".gitignore": "\ufeffout/\r\n", "latin1.js": b"// caf\xe9\n" + LEGACY.encode()})
    write({"icon.css": f"a {{ background: url(data:{'A' * 5000}); grid-gap: 0; }}"})
    os.symlink(".", "loop")
    os.symlink("self.js", "self.js")
    os.mkfifo("pipe.js")
    result = report()
    assert {entry["path"]: entry["reason"] for entry in result["skipped"]} == skipped
    assert files_in(result) == ["icon.css", "latin1.js"]
    assert "2 minified (a.min.js, ...)" in scan()[1]


def test_a_named_path_is_scanned_once_even_if_ignored(report):
    write({".gitignore": "vendor/\n", ".git/HEAD": "", "vendor/a.js": LEGACY, "notes.txt": LEGACY})
    result = report("vendor", "vendor/a.js", "./vendor", "notes.txt")
    assert files_in(result) == ["vendor/a.js"]
    assert result["skipped"] == [{"path": "notes.txt", "reason": "unsupported type"}]


def test_ignore_rules_agree_with_git():
    git("init", "-q")
    folders = ["", "a/", "b/", "a/a/", "a/b/", "a/b/a/"]
    write({f"{folder}{name}": "" for folder in folders for name in ("x.js", "y.css")})
    patterns = [
        "a",
        "b/",
        "/a",
        "*.js",
        "!x.js",
        "a/b",
        "a/**",
        "**/b",
        "a/**/x.js",
        "!a/b/",
        "/y.css",
        "a/*.css",
        "[xy].*",
        "?.css",
        "!*.css",
        "*",
        "!*/",
        "#a",
    ]
    chance = random.Random(5)
    for _ in range(40):
        write({f"{folder}.gitignore": "\n".join(chance.sample(patterns, 3)) for folder in ("", "a/")})
        kept = [name for name in git("ls-files", "-o", "--exclude-standard").split() if "gitignore" not in name]
        assert sorted(path for path, _ in Selection().sources(["."])) == kept


def test_changed_scans_modified_staged_renamed_and_new_files(scan, report, monkeypatch):
    assert "--changed needs a git repository" in scan("--changed")[2]
    git("init", "-q")
    write({f"src/{name}.js": f"{LEGACY}// {name}" for name in ("same", "edited", "gone", "moved")})
    assert len(files_in(report("--changed"))) == 4
    git("add", ".")
    git("commit", "-qm", "Start")
    assert report("--changed")["files_scanned"] == 0
    git("mv", "src/moved.js", "src/renamed.js")
    os.remove("src/gone.js")
    write({"src/edited.js": LEGACY, "src/new/é b.js": LEGACY, "top.js": LEGACY, "node_modules/a.js": LEGACY})
    assert files_in(report("--changed")) == ["src/edited.js", "src/new/é b.js", "src/renamed.js", "top.js"]
    monkeypatch.chdir("src")
    assert files_in(report("--changed", "same.js", "edited.js", "new")) == ["edited.js", "new/é b.js"]


@pytest.mark.parametrize(
    "code",
    [
        "interface Host { eval(code); confirm(): boolean; alert(text): void }",
        "export interface Host<T> extends Base<T> {\n  ui: { prompt() }\n}",
        "type Host = Base & {\n  escape(text)\n};",
        "declare global { interface Window { eval(code) } }",
        "declare module 'x' { import moment from 'moment'; }",
        "abstract class Host { abstract confirm(): Promise<boolean>; }",
        "function run(host: { confirm(): boolean }) {}",
    ],
)
def test_types_are_not_findings_and_the_code_after_them_is(report, code):
    write({"a.ts": f"{code}\nfunction go() {{ {LEGACY} }}"})
    assert [finding["rule"] for finding in report()["findings"]] == ["document-write"]


def test_control_characters_never_reach_the_terminal(scan):
    write({"a\x1b[2J\n.js": "eval(a); // \x1b[2J"})
    assert "\x1b" not in scan()[1] and "a [2J .js:1: eval(a);" in scan()[1]


def test_data_gives_other_rules_or_falls_back_to_the_bundled_ones(scan, report):
    write({"a.js": LEGACY + "eval(a);", "baked/index.bin": ""})
    assert len(report("--data", "baked")["findings"]) == 2
    write({"baked/scan-rules.json": json.dumps({"format": 1, "rules": RULES[:1]})})
    assert [finding["rule"] for finding in report("--data", "baked")["findings"]] == ["eval"]
    for content, cause in {
        '{"format": 2}': "has format 2",
        '{"format": 1}': "it lacks 'rules'",
        "{": "damaged",
    }.items():
        write({"baked/scan-rules.json": content})
        assert cause in scan("--data", "baked")[2]
    assert scan("--data", "nowhere")[0] == 1
