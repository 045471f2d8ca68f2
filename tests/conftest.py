"""Shared fixtures. Those that bake import the build lazily, so the runtime's tests need only pytest and Hypothesis."""

import shutil

import pytest
from hypothesis import settings
from sample_docs import write_docs

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
# With one of these set, a test of `install` would write to the developer's own agent.
AGENT_FOLDER_VARIABLES = (
    *("CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME", "COPILOT_HOME"),
    *("CURSOR_CONFIG_DIR", "OPENCODE_CONFIG_DIR", "XDG_CONFIG_HOME"),
)


@pytest.fixture(autouse=True)
def no_user_state(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("MODERN_WEB_CACHE", str(tmp_path_factory.mktemp("cache")))
    for name in ("MODERN_WEB_LOG", "GEMINI_API_KEY", "GOOGLE_API_KEY"):
        monkeypatch.delenv(name, raising=False)
    for name in AGENT_FOLDER_VARIABLES:
        monkeypatch.delenv(name, raising=False)


def shrink_bakes(monkeypatch):
    """Cut the general vocabulary and the calibration, which take most of a small bake's time."""
    from build.corpus import training_queries
    from build.distil import steps
    from build.index import coverage

    off_topic = training_queries.read_off_topic()[::32]
    monkeypatch.setattr(steps, "general_vocabulary", lambda: {"pizza": "pizza"})
    monkeypatch.setattr(steps, "wordlist", lambda name: ["zebra"])
    monkeypatch.setattr(coverage, "MADE_UP_QUERIES", 120)
    monkeypatch.setattr(training_queries, "read_off_topic", lambda: off_topic)


@pytest.fixture
def small_bakes(monkeypatch):
    shrink_bakes(monkeypatch)


@pytest.fixture(scope="session")
def pristine_bake(tmp_path_factory):
    from fake_teacher import FakeTeacher

    from build.bake import Options, bake

    root = tmp_path_factory.mktemp("bake")
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setenv("MODERN_WEB_CACHE", str(root / "cache"))
        shrink_bakes(monkeypatch)
        bake(write_docs(root / "docs"), root / "baked", FakeTeacher(), Options())
    return root


@pytest.fixture
def docs(tmp_path):
    return write_docs(tmp_path / "docs")


@pytest.fixture
def baked(pristine_bake, tmp_path):
    """A copy of the sample docs' tables, baked with the fake teacher."""
    return shutil.copytree(pristine_bake / "baked", tmp_path / "baked")


@pytest.fixture
def gemini(monkeypatch):
    import gemini_stand_in

    server = gemini_stand_in.start()
    monkeypatch.setenv("GEMINI_API_KEY", gemini_stand_in.KEY)
    monkeypatch.setenv("GOOGLE_GEMINI_BASE_URL", f"http://127.0.0.1:{server.server_port}")
    yield server
    server.shutdown()
    server.server_close()
