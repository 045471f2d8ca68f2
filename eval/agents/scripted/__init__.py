"""A scripted stand-in for the model, which lets real agent CLIs run without a key.
May import the rest of `eval.agents`, and what that package may import.
"""
