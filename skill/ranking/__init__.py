"""Words to hits: tokens, spelling, BM25F, vectors and the rule for "not covered". Start at `rank.py`.
May import no other package of `skill`, only shared files such as `errors` and `tables`.
"""
