"""The library of guides, their sections, and what `retrieve` prints.
May import `project` and what that may import.
"""
