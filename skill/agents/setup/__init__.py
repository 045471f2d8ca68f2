"""Adding hooks, permission rules and instructions to the user's own files, and taking them back byte for byte.
May import the rest of `agents`, and what that package may import.
"""
