"""The keys of JavaScript: its syntax, and the APIs that it calls.
May import the rest of `mapping` but `mapper`, since strings hold CSS and markup.
"""
