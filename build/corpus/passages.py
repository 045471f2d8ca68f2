"""What the teacher reads of a guide: a card for the whole, and each section's prose. Code is left out."""

from unicodedata import normalize

from .guides import Guide

PASSAGE_CHARS = 700  # a section says what it is about early, and the teacher's time grows with length
MIN_PROSE_CHARS = 40


def card(guide: Guide) -> str:
    parts = [guide.id.replace("-", " "), guide.description, ", ".join(guide.features + guide.keywords)]
    return ". ".join(part.rstrip(".") for part in parts if part)


def passages(guide: Guide) -> list[tuple[str, str]]:
    """(section slug, text) pairs. The card comes first, with an empty slug."""
    found = [("", card(guide))]
    for section in guide.sections:
        prose = " ".join(section.prose)
        if len(prose) >= MIN_PROSE_CHARS:
            heading = guide.title if section.heading in ("", guide.title) else f"{guide.title}: {section.heading}"
            found.append((section.slug, normalize("NFC", f"{heading}. {prose}")[:PASSAGE_CHARS]))
    return found
