"""Search quality: query sets, rankers, metrics and the scoreboard.
Imports no other package of `eval`.
"""
