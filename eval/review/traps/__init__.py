"""The pages that show each trap failing and cured, and what runs them in a browser.
May import `eval.browser` and what that may import.
"""
