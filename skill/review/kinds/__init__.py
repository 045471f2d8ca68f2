"""One module for each kind of finding but traps, each with a function `find(file)`.
May import `finding`, `legacy`, and what `review` may import.
"""
