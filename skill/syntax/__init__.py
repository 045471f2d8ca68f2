"""CSS, markup and script, cut into pieces with positions.
Imports only the files directly in `skill`.
"""
