"""Run a coding agent on a task, and read from its transcript what it did.
May import the files directly in `eval.agents`, and what that package may import.
"""
