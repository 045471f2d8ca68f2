"""Work out every change to the user's files before making any, so that one bad file stops the whole command."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from pathlib import Path

from ...errors import SkillError
from ..catalog import AGENTS
from ..installation import Scope
from ..manifest import MANIFEST, Manifest, Record, read_manifest, write_manifest
from .additions import Addition, additions
from .marked_block import cut_block, put_block
from .settings_file import add_entries, remove_entries
from .user_file import UserFile


class Plan:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.files: dict[str, UserFile] = {}  # by real path: CLAUDE.md is often a link to AGENTS.md
        self.manifests: dict[str, Manifest] = {}  # by agent. Those that share a folder share the object
        for folder, agents in scope.folders(list(AGENTS)).items():
            with suppress(SkillError):  # a folder that isn't ours has no records
                self.manifests.update(dict.fromkeys(agents, read_manifest(folder)))

    @contextmanager
    def editing(self, path: Path) -> Iterator[UserFile]:
        real_path = os.path.realpath(path)
        if real_path not in self.files:
            self.files[real_path] = UserFile(path)
        file = self.files[real_path]
        try:
            yield file
        except json.JSONDecodeError as error:
            raise file.refusal(f"it isn't JSON ({error})") from None
        except (ValueError, RecursionError) as error:
            raise file.refusal(error) from None

    def records_for(self, file: UserFile) -> list[Record]:
        """Every agent's, since several can read one file of instructions."""
        return [
            record
            for agent, manifest in self.manifests.items()
            for name, record in manifest.setup.get(agent, {}).items()
            if Path(os.path.realpath(self.scope.base / name)) == file.real_path
        ]

    def set_up(self, agent: str) -> None:
        records = self.manifests[agent].setup.setdefault(agent, {})
        for addition in additions(agent, self.scope):
            name = self.scope.spell(addition.path)
            with self.editing(addition.path) as file:
                records[name] = self.add(file, addition, records.get(name))

    def add(self, file: UserFile, addition: Addition, record: Record | None) -> Record:
        earlier = self.records_for(file)
        if record is None:
            record = deepcopy(earlier[0]) if earlier and addition.block else Record()
        if file.text is None:
            record.created = True
            record.created_folders = max(record.created_folders, file.missing_folders())
        if addition.block:
            file.text = put_block(file.text or "", addition.block, {line for other in earlier for line in other.block})
            record.block = addition.block
        else:
            file.text = add_entries(file.text or "", record, addition.entries, addition.version)
        file.what = addition.what
        return record

    def take_back(self, agent: str) -> None:
        for name, record in self.manifests[agent].setup.pop(agent, {}).items():
            # A project's manifest comes with the clone, so it isn't trusted to name files elsewhere.
            if self.scope.is_project and (Path(name).is_absolute() or ".." in Path(name).parts):
                raise SkillError(f"{self.scope.skill_folder(agent) / MANIFEST} names {name}, outside the project.")
            with self.editing(self.scope.base / name) as file:
                self.remove(file, record)

    def remove(self, file: UserFile, record: Record) -> None:
        others = [other for other in self.records_for(file) if other.block]
        known = {line for owner in (record, *others) for line in owner.block}
        if file.text is not None:
            if not record.block:
                file.text = remove_entries(file.text, record)
            elif not others:
                file.text = cut_block(file.text, record.block, known)
            elif record.block[0] in file.text:
                file.text = put_block(file.text, others[-1].block, known)
        if record.created and not (file.text or "").strip():
            file.text = None
            file.folders_to_remove = record.created_folders

    def changes(self) -> list[UserFile]:
        changed = [file for file in self.files.values() if file.text != file.before]
        for file in changed:
            file.require_writable()
        return changed

    def save_records(self, agents: list[str]) -> None:
        for folder, names in self.scope.folders(agents).items():
            write_manifest(folder, self.manifests[names[0]])

    def write_files(self) -> None:
        """All of them, or after a failure or Ctrl-C, none."""
        started = []
        try:
            for file in self.changes():
                started.append(file)
                file.write(file.text)
        except BaseException:
            for file in started:
                with suppress(OSError):
                    file.write(file.before)
            raise
        for file in sorted(self.files.values(), key=lambda file: -len(file.real_path.parts)):
            file.remove_empty_folders()

    def report(self, dry_run: bool) -> list[str]:
        lines = []
        for file in self.changes():
            if file.what:
                lines.append(f"{'Would add' if dry_run else 'Added'} {file.what}: {file.path}")
            elif file.text is None:
                lines.append(f"{'Would remove' if dry_run else 'Removed'} {file.path}")
            else:
                lines.append(f"{'Would take' if dry_run else 'Took'} our lines out of {file.path}")
            if dry_run:
                lines += [f"    {line}" for line in file.difference()]
        return lines
