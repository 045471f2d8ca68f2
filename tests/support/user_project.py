"""Make a user's project in the working directory."""

import os
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    """A test module that imports this runs each test in a folder of its own, away from the user's git settings."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))


def write(files):
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())


def git(*args):
    settings = ["user.name=Test", "user.email=test@example.com", "protocol.file.allow=always"]
    command = ["git", *(part for setting in settings for part in ("-c", setting)), *args]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def commit_all(folder="."):
    git("-C", folder, "init", "-q", "-b", "main")
    git("-C", folder, "add", ".")
    git("-C", folder, "commit", "-qm", "Work")
