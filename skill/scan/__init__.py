"""Find legacy patterns: `files` picks the files, `layers` splits each by language, `matching` runs the rules."""
