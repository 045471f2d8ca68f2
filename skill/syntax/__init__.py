"""CSS, markup and script, cut into pieces with positions.
May import no other package of `skill`, only shared files such as `errors` and `tables`.
"""
