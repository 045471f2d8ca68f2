"""Search quality: query sets, rankers, metrics and the scoreboard.
May import no other package of `eval`.
"""
