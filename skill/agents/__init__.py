"""The skill inside coding agents: where each looks for it, and installing it there.
May import any package of `skill` but `commands`.
"""
