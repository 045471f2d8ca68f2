"""What a bake reads: the guides, their sections and the training queries.
May import `sources` and `skill`.
"""
