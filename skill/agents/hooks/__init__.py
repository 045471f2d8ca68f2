"""The hooks that agents call on a prompt and after an edit: an event in, a few lines for the model out.
May import `review` and what that may import, but only once an event needs it.
"""
