import pytest

from skill.agents import health, installation
from skill.cli import main


@pytest.fixture
def home(tmp_path, monkeypatch):
    (tmp_path / "home").mkdir()
    for name in ("HOME", "USERPROFILE", "PATH"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def release(monkeypatch):
    """Two files stand for the skill, since copying and compiling the real one takes most of a second."""
    files = {"SKILL.md": b"name: modern-web\n", "skill/__main__.py": b"print('one')\n"}
    for module in (installation, health):
        monkeypatch.setattr(module, "installed_files", lambda for_git: dict(files))
    return files


@pytest.fixture
def command(home, release, tmp_path, monkeypatch, capsys):
    """Run a command in this process, in an empty project, and return what it printed."""
    (tmp_path / "project").mkdir()
    monkeypatch.chdir(tmp_path / "project")

    def run(line, exit_code=0):
        assert main(line.split()) == exit_code
        printed = capsys.readouterr()
        assert len(printed.err.splitlines()) == (1 if exit_code else 0)
        return printed.out + printed.err

    return run


@pytest.fixture
def snapshot(tmp_path):
    """Every file's bytes and mode, and every link's target."""

    def take():
        paths = [path for path in tmp_path.rglob("*") if not path.is_dir() and "__pycache__" not in path.parts]
        return {
            path.relative_to(tmp_path).as_posix(): path.readlink()
            if path.is_symlink()
            else (path.read_bytes(), path.stat().st_mode)
            for path in paths
        }

    return take
