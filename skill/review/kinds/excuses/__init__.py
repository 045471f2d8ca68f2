"""The reasons not to report a use that the target lacks, which come from the code around it.
May import the rest of `review`, and what that may import.
"""
