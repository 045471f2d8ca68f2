"""From guides to baked tables. The modules here are the commands; they need the `build` extra.
May import `skill`. Siblings are imported relatively, since a wheel keeps this package as `skill.build`.
"""
