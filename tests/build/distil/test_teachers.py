"""The teachers. Gemini's goes through the real SDK, to a stand-in server."""

import re
import sys
from types import SimpleNamespace

import numpy as np
import pytest
from fake_teacher import text_vector

import skill
from build.__main__ import main
from build.distil.cache import embed
from build.distil.teachers import LOCAL_MODEL, Gemini, make_teacher
from build.distil.word_table import teacher_of
from skill.errors import SkillError


def quick_gemini():
    return Gemini(first_retry_seconds=0.001)


def test_texts_are_batched_cut_and_normalised(gemini):
    texts = [f"word{number}" for number in range(230)]
    vectors = embed(quick_gemini(), [*texts, "é " * 5000], "document", "test")
    assert [len(call["requests"]) for call in gemini.calls] == [100, 100, 31]
    assert {request["taskType"] for call in gemini.calls for request in call["requests"]} == {"RETRIEVAL_DOCUMENT"}
    np.testing.assert_allclose(vectors[:-1], [text_vector(text, 768) for text in texts], atol=1e-3)


def test_rate_limits_and_short_replies_are_retried(gemini):
    gemini.faults += [429, 503, "short"]
    assert quick_gemini().embed(["tabs", "menu"], "query").shape == (2, 768)
    assert len(gemini.calls) == 4
    assert gemini.calls[0]["requests"][0]["taskType"] == "RETRIEVAL_QUERY"


@pytest.mark.parametrize(
    "fault", ["drop", "cut", b"<html>Sign in</html>", b"\xff\xfe", b"", b"[]", b"5", b'{"embeddings": [{"values": 5}]}']
)
def test_a_broken_reply_is_retried(gemini, fault):
    gemini.faults.append(fault)
    assert quick_gemini().embed(["tabs", "menu"], "query").shape == (2, 768)
    assert len(gemini.calls) == 2


@pytest.mark.parametrize("variable", ["GOOGLE_GENAI_USE_VERTEXAI", "GOOGLE_GENAI_USE_ENTERPRISE"])
def test_another_tools_setting_does_not_make_a_vertex_client(gemini, monkeypatch, variable):
    monkeypatch.setenv(variable, "true")
    teacher = quick_gemini()
    assert not teacher.api.client.vertexai
    assert teacher.embed(["tabs"], "query").shape == (1, 768)


@pytest.mark.parametrize(
    ("faults", "cause"),
    [
        ([429] * 8, "429"),
        (["short"] * 3, "short replies"),
        ([400], "400"),
        (["drop"] * 8, "disconnected"),
        ([b"<html>\n</html>"] * 8, "isn't the JSON"),
    ],
)
def test_a_lasting_fault_is_one_line(gemini, faults, cause):
    gemini.faults += faults
    with pytest.raises(SkillError, match=rf"\A[^\n]*{cause}[^\n]*Run again to resume\.\Z"):
        quick_gemini().embed(["tabs", "menu"], "query")


@pytest.mark.parametrize(("spec", "cause"), [("gemini", "set GEMINI_API_KEY"), ("gpt", "Unknown teacher")])
def test_a_teacher_that_cannot_start_says_why(spec, cause):
    with pytest.raises(SkillError, match=cause):
        make_teacher(spec)


def test_only_the_default_local_model_is_pinned(monkeypatch):
    def load(name, revision, model_kwargs):
        return SimpleNamespace(max_seq_length=512, revision=revision)

    monkeypatch.setitem(sys.modules, "sentence_transformers", SimpleNamespace(SentenceTransformer=load))
    monkeypatch.setitem(sys.modules, "torch", SimpleNamespace(cpu=SimpleNamespace(get_capabilities=dict)))
    for spec in ("local", f"local:{LOCAL_MODEL}"):
        assert make_teacher(spec).name == teacher_of(skill.Searcher().index.words)
        assert re.fullmatch("[0-9a-f]{40}", make_teacher(spec).model.revision)
    assert make_teacher("local:acme/model").model.revision is None


@pytest.mark.usefixtures("small_bakes", "gemini")
def test_a_whole_bake(docs, tmp_path):
    assert main(["--guides", str(docs), "--out", str(tmp_path / "out"), "--teacher", "gemini"]) == 0
    searcher = skill.Searcher(tmp_path / "out")
    assert teacher_of(searcher.index.words) == "gemini:gemini-embedding-001"
    assert searcher.search("rotate access token")[0].id == "tokens"
