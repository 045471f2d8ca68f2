"""From stored results to figures, tables and query sets.
May import the files directly in `eval.agents`, and what that package may import.
"""
