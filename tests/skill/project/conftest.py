import json
import os

import pytest

from skill.cli import main


class ProjectFolder:
    def __init__(self, root, monkeypatch, capsys):
        self.root, self.monkeypatch, self.capsys = root, monkeypatch, capsys
        (root / ".git").mkdir(parents=True)
        monkeypatch.chdir(root)

    def write(self, files):
        """What isn't text is written as JSON."""
        for name, content in files.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_bytes((content if isinstance(content, str) else json.dumps(content)).encode())

    def enter(self, folder):
        (self.root / folder).mkdir(parents=True, exist_ok=True)
        self.monkeypatch.chdir(self.root / folder)

    def run(self, *args):
        return main(list(args)), *self.capsys.readouterr()

    def targets(self, *args):
        return json.loads(self.run("targets", "--json", *args)[1])

    def compat(self, *args):
        return json.loads(self.run("compat", "--json", *args)[1])


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch, capsys):
    """An empty repository as the working directory, with browserslist's variables unset and its clock stopped."""
    for name in [name for name in os.environ if name.startswith(("BROWSERSLIST", "NODE_ENV"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("BROWSERSLIST_NOW", "2026-12-15")
    return ProjectFolder(tmp_path / "repo", monkeypatch, capsys)
