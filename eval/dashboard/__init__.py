"""One self-contained HTML page of the search, speed and agent results.
May import any package of `eval` but `commands`.
"""
