"""A scripted stand-in for the model, which lets real agent CLIs run without a key.
May import `run` and `report`.
"""
