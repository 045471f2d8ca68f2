"""From guides to baked tables. Needs the `build` extra."""
