"""From Web IDL: what each interface inherits, what its members give, and which options they take."""

import json
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from skill.errors import SkillError

Definition = dict[str, Any]


def read_idl() -> list[Definition]:
    done = subprocess.run(["node", str(Path(__file__).with_name("idl.mjs"))], capture_output=True, encoding="utf-8")
    if done.returncode:
        raise SkillError("Node couldn't read @webref/idl. Run `npm ci` in the checkout.")
    return list(json.loads(done.stdout))


class Interfaces:
    def __init__(self, definitions: list[Definition]) -> None:
        self.kinds = {each["name"]: each["type"] for each in definitions if "name" in each}
        self.parents = {each["name"]: each["inheritance"] for each in definitions if each.get("inheritance")}
        self.aliases = {each["name"]: each["idlType"] for each in definitions if each["type"] == "typedef"}
        self.members: defaultdict[str, list[Definition]] = defaultdict(list)
        for each in definitions:
            self.members[each.get("name", "")] += each.get("members", [])
        for each in definitions:
            if each["type"] == "includes":
                self.members[each["target"]] += self.members[each["includes"]]

    def type_names(self, type_: Definition | None) -> Iterator[str]:
        """Through unions, aliases and promises. Every kind of list is an Array."""
        if not type_:
            return
        inner = type_["idlType"]
        if type_["generic"] not in ("", "Promise"):
            yield "Object" if type_["generic"] == "record" else "Array"
        elif isinstance(inner, list):
            for part in inner:
                yield from self.type_names(part)
        elif inner in self.aliases:
            yield from self.type_names(self.aliases[inner])
        else:
            yield "Window" if inner == "WindowProxy" else inner

    def options(self, member: Definition) -> set[str]:
        """Empty if an argument takes an object with keys of the caller's own."""
        types = [name for argument in member.get("arguments", []) for name in self.type_names(argument["idlType"])]
        if {"any", "object", "Object"} & set(types):
            return set()
        options = set()
        for name in types:
            while self.kinds.get(name) == "dictionary":
                options |= {field["name"] for field in self.members[name]}
                name = self.parents.get(name, "")
        return options

    def row(self, interface: str) -> str:
        """The parent, then a line for each member: its name, the interface that it gives or `-`, and its options."""
        gives: dict[str, str] = {}
        options: defaultdict[str, set[str]] = defaultdict(set)
        for member in self.members[interface]:
            name = interface if member["type"] == "constructor" else member.get("name")
            if name and member["type"] != "const":
                name += "_static" if member.get("special") == "static" else ""
                types = set(self.type_names(member.get("idlType"))) - {"undefined"}
                if len(types) == 1 and self.kinds.get(given := types.pop()) == "interface":
                    gives[name] = given
                options[name] |= self.options(member)
        lines = [[name, gives.get(name, "-"), *sorted(options[name])] for name in sorted(options)]
        return "\n".join([self.parents.get(interface, ""), *(" ".join(line) for line in lines if line[1:] != ["-"])])

    def rows(self, known: set[str]) -> dict[str, str]:
        names = (name for name, kind in self.kinds.items() if kind in ("interface", "namespace") and name in known)
        return {name: self.row(name) for name in names}
