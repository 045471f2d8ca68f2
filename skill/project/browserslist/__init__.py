"""Browserslist's config look-up and query language, on baked data, as the package runs with `mobileToDesktop`.
May import `project.files`, `project.literals` and `compat`.
"""
