"""Words to hits: tokens, spelling, BM25F, vectors and the rule for "not covered". Start at `rank.py`.
Imports only the files directly in `skill`.
"""
