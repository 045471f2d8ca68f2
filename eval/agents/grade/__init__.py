"""Grade a solution by what it does in a browser.
May import the files directly in `eval.agents`, and what that package may import.
"""
