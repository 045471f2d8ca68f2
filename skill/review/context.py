"""What a kind of finding may ask about the file in hand. Nothing is worked out until it is asked for."""

from __future__ import annotations

import os
from collections.abc import Iterator
from functools import cached_property

from ..compat.store import Store
from ..compat.targets import Target
from ..guides.library import Library
from ..project.settings import Project, given_target
from ..syntax.dialects import dialect_of
from ..syntax.source import Source
from .config import Config
from .files.browser_code import MANIFEST, BrowserCode, package_folder


class Workspace:
    """What the files of one run share. In a monorepo, each folder has its own nearest project."""

    def __init__(self, target: str | None = None) -> None:
        self.store = Store()
        self.given_target = given_target(target, self.store) if target else None
        self.shared: dict[str, object] = {}
        self.roots: list[str] = []  # the folders that were asked for, which stand in where there is no package
        self.projects: dict[str, Project] = {}
        self.targets: dict[str, Target] = {}
        self.configs: dict[str, Config] = {}
        self.packages: dict[str, list[File]] = {}
        self.mentions: dict[tuple[str, str], list[File]] = {}

    @cached_property
    def library(self) -> Library:
        return Library()

    def project_for(self, folder: str) -> Project:
        if folder not in self.projects:
            self.projects[folder] = Project(folder)
        return self.projects[folder]

    def target_for(self, folder: str) -> Target:
        if folder not in self.targets:
            self.targets[folder] = self.given_target or self.project_target(self.project_for(folder))
        return self.targets[folder]

    def project_target(self, project: Project) -> Target:
        target = project.target(self.store)
        if "ie" not in target.floors:
            return target
        from ..project.defaults import without_stray_ie

        return without_stray_ie(target, project.packages)

    def config_for(self, folder: str) -> Config:
        project = self.project_for(folder)
        if project.mwgrc not in self.configs:
            self.configs[project.mwgrc] = Config(project.mwgrc, project.settings.get("check", {}))
        return self.configs[project.mwgrc]

    def package_files(self, root: str) -> list[File]:
        if root not in self.packages:
            sources = BrowserCode(self.config_for).sources([root]) if os.path.isdir(root) else []
            files = (File(shown_path(path), text, self) for path, text in sources)
            self.packages[root] = [file for file in files if not file.is_manifest]
        return self.packages[root]


class File:
    def __init__(self, path: str, text: str, workspace: Workspace) -> None:
        self.path = path.replace(os.sep, "/")
        self.real_path = os.path.realpath(path)
        self.folder = os.path.dirname(self.real_path)
        self.is_manifest = os.path.basename(path) == MANIFEST
        self.text = text
        self.workspace = workspace
        self.store = workspace.store
        self.shared = workspace.shared

    @cached_property
    def source(self) -> Source:
        return Source(self.text, dialect_of(self.path) or "")

    @cached_property
    def project(self) -> Project:
        return self.workspace.project_for(self.folder)

    @cached_property
    def target(self) -> Target:
        return self.workspace.target_for(self.folder)

    @property
    def library(self) -> Library:
        return self.workspace.library

    @cached_property
    def package_root(self) -> str | None:
        """None for a loose file that was named alone: its neighbours needn't have anything to do with it."""
        asked = (root for root in self.workspace.roots if self.real_path.startswith(os.path.join(root, "")))
        return package_folder(self.folder) or next(asked, None)

    @cached_property
    def path_in_package(self) -> str:
        """Such as `/src/a.ts`."""
        return self.real_path.removeprefix(self.package_root or self.folder).replace(os.sep, "/")

    def project_files(self) -> list[File]:
        """Every source file of this file's package, whichever paths were asked for."""
        stored = self.workspace.package_files(self.package_root) if self.package_root else []
        others = [file for file in stored if file.real_path != self.real_path]
        return others if self.is_manifest else [self, *others]

    def project_mentions(self, text: str) -> bool:
        return text in self.text or any(self.others_that_mention(text))

    def others_that_mention(self, text: str) -> Iterator[File]:
        if not self.package_root:
            return
        mentions, key = self.workspace.mentions, (self.package_root, text)
        if key not in mentions:
            mentions[key] = [file for file in self.workspace.package_files(self.package_root) if text in file.text]
        yield from (file for file in mentions[key] if file.real_path != self.real_path)


def shown_path(real: str) -> str:
    """From the working directory, if it is inside that."""
    return real.removeprefix(os.path.join(os.getcwd(), ""))
