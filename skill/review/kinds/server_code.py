"""Scripts that no browser gets: a framework's routes, tools for Node.js, and the modules that only those import."""

from __future__ import annotations

import os
import re

from ...syntax.patterns import lazy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..context import File

SERVER_MODULES = (
    r"node:|@nestjs/|\$lib/server|\$env/\w{1,9}/private|\$app/server"
    r"""|(?:fs|fs/promises|https?|os|child_process|server-only|express|electron|next/server|next/headers)['"]"""
)
SERVER_CODE = lazy(
    rf"""(?:from |import |require\()['"](?:{SERVER_MODULES})|\A['"]use server"""
    r"|\bexports\.handler\b|\bprocess\.(?:argv|exit\()|\bimport\.meta\.(?:main|dirname)\b"
)
# One of these is in every match of that pattern, which is slow to compile.
MARKS: tuple[str, ...] = ("node:", "@nestjs", "$env", "server", "fs/", "_process", "express", "electron", "next/h")
MARKS += ("process.", "meta.", ".handler", *(name + quote for name in ("fs", "http", "https", "os") for quote in "'\""))
REMIX_ROUTE = lazy(r"export (?:const|async function|function) (?:loader|action)\b")
NEXT_ROUTE = lazy(
    r"/(?:app|pages)/api/|/app/(?:.*/)?(?:route|sitemap|robots)\.\w+\Z|\A(?:/src)?/(?:middleware|proxy)\."
)
NEXT_PAGE = lazy(r"/app/(?:.*/)?(?:page|layout)\.\w+\Z")
WITH_A_SERVER = (
    "next",
    "nuxt",
    "@sveltejs/kit",
    "astro",
    "@remix-run/react",
    "@react-router/dev",
    "@tanstack/react-start",
)
IMPORTS_FOLLOWED = 3


def has_a_server(file: File) -> bool:
    return any(name in file.project.dependencies for name in WITH_A_SERVER)


def shows_it_is_server_code(file: File) -> bool:
    if not file.source.is_script:
        return False
    if file.text.startswith("#!") or (any(mark in file.text for mark in MARKS) and SERVER_CODE.search(file.text)):
        return True
    path = file.path_in_package
    if "next" in file.project.dependencies and NEXT_ROUTE.search(path):
        return True
    if path.endswith("x") or not has_a_server(file):  # JSX in a folder named server may be about one
        return False
    is_astro_endpoint = "astro" in file.project.dependencies and path.startswith("/src/pages/")
    is_remix_resource = "/routes/" in path and "export default" not in file.text and REMIX_ROUTE.search(file.text)
    return "/server/" in path or "/.server/" in path or is_astro_endpoint or bool(is_remix_resource)


def importers_of(file: File) -> list[File]:
    """By the module's name alone, so a namesake's importers count too."""
    stem = os.path.splitext(os.path.basename(file.real_path))[0]
    stem = os.path.basename(file.folder) if stem == "index" else stem
    imports_it = lazy(rf"""/{re.escape(stem)}(?:/index)?(?:\.\w\w)?['"]""")
    return [other for other in file.others_that_mention(f"/{stem}") if imports_it.search(other.text)]


def runs_on_a_server(file: File, steps: int = IMPORTS_FOLLOWED) -> bool:
    if shows_it_is_server_code(file):
        return True
    if not (steps and file.source.is_script and has_a_server(file)) or file.path.endswith("x"):
        return False
    key = f"{__name__} {steps} {file.real_path}"
    if key not in file.shared:
        importers = importers_of(file)
        file.shared[key] = bool(importers) and all(runs_on_a_server(each, steps - 1) for each in importers)
    return bool(file.shared[key])


def is_server_component(file: File) -> bool:
    """Its markup reaches the browser, and its script doesn't."""
    is_page = "next" in file.project.dependencies and NEXT_PAGE.search(file.path_in_package)
    return bool(is_page) and "use client" not in file.text
