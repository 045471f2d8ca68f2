"""CSS as a tree of rules, whether it was written in a style sheet, an attribute, a template or an object.
May import the modules of `syntax` that read markup and script.
"""
