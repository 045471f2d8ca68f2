import json
import shutil

import pytest
from command_line import ROOT, error_line, run
from fake_teacher import FakeTeacher
from sample_docs import write_docs

import skill
from build.__main__ import main
from build.bake import Options, bake, stale_parts
from build.corpus.guides import GuideError

pytestmark = pytest.mark.usefixtures("small_bakes")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def edit(docs):
    page = docs / "tokens.md"
    page.write_text(page.read_text().replace("at once", "first"))


def test_a_baked_folder_answers(baked):
    assert skill.search("restore snapshot", data=baked)[0].id == "backups"
    assert skill.search("partial refund", data=baked)[0].section == "refunds"
    assert skill.search("pizza", data=baked) == []
    assert "- `dialog`: Baseline widely available" in skill.retrieve("snapshots", data=baked)


def test_an_interrupted_bake_resumes_and_gives_the_same_bytes(docs, baked, tmp_path):
    first, second = FakeTeacher(fail_after=50), FakeTeacher()
    with pytest.raises(KeyboardInterrupt):
        bake(docs, tmp_path / "out", first, Options())
    bake(docs, tmp_path / "out", second, Options())
    assert first.embedded and second.embedded
    assert not set(first.embedded) & set(second.embedded)
    assert contents(tmp_path / "out") == contents(baked)


def test_a_failed_bake_leaves_the_old_tables(docs, baked):
    before = contents(baked)
    edit(docs)
    with pytest.raises(KeyboardInterrupt):
        bake(docs, baked, FakeTeacher(fail_after=0), Options())
    assert contents(baked) == before


def test_an_edit_embeds_one_section_and_keeps_the_word_table(docs, baked):
    before, teacher = contents(baked), FakeTeacher()
    assert stale_parts(docs, baked, Options()) == []
    edit(docs)
    assert "texts" in stale_parts(docs, baked, Options())
    bake(docs, baked, teacher, Options())
    assert len(teacher.embedded) == 1
    assert [name for name, content in contents(baked).items() if content != before[name]] == ["index.bin"]
    assert stale_parts(docs, baked, Options()) == []


def test_a_new_subject_trains_the_table_further(docs, baked):
    before = contents(baked)
    write_docs(docs, {"kiln.md": "# Kiln\n\nFire the glaze slowly, since glaze cracks in a kiln that heats quickly.\n"})
    assert bake(docs, baked, FakeTeacher(), Options()).search("kiln glaze")[0].id == "kiln"
    assert contents(baked).keys() & before.keys() == {"index.bin"}


def test_check_fails_on_stale_tables(docs, baked, capsys):
    options = ["--check", "--guides", str(docs), "--out", str(baked)]
    assert main(options) == 0
    edit(docs)
    assert main(options) == 1
    assert "are stale" in capsys.readouterr().err


def test_another_bakes_word_table_is_refused(baked):
    shutil.copy(next(ROOT.glob("data/words-*.bin")), next(baked.glob("words-*.bin")))
    assert "isn't the word table" in error_line(run("search", "refund", "--data", baked), 1)


def test_a_training_query_that_matches_an_evaluation_query_is_refused(docs, tmp_path):
    (tmp_path / "train.txt").write_text("# queries\nbilling: invoice tax | Refunding invoices\n")
    (tmp_path / "eval.jsonl").write_text(json.dumps({"query": "invoice refund", "expectedGuide": "billing"}))
    with pytest.raises(GuideError, match=r"train\.txt:2: 'Refunding invoices' matches an evaluation query"):
        bake(docs, tmp_path / "out", FakeTeacher(), Options([tmp_path / "train.txt"], [tmp_path / "eval.jsonl"]))


def test_other_guides_never_replace_the_bundled_tables(docs, capsys):
    with pytest.raises(SystemExit):
        main(["--guides", str(docs)])
    assert "--guides needs --out" in capsys.readouterr().err


def test_tables_baked_by_release_1_0_still_answer():
    stored = ROOT / "tests" / "stored" / "format-1"
    assert skill.search("restore snapshot", data=stored)[0].id == "backups"
    assert "vault restore --snapshot latest" in skill.retrieve("snapshots#restore", data=stored)
    assert [guide.id for guide in skill.list_guides(data=stored)] == ["alerts", "backups", "billing", "tokens"]
