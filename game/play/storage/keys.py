"""Names under which things are stored. They are part of the format, and never change."""

from ...rules import Position


def cards_key(start: Position) -> str:
    """The same wherever knowing one deal gives away the other: typed or numbered, open or not."""
    from hashlib import blake2b  # slow to import, and the menu does without

    cells = sorted(card for card in start.cells if card)  # an empty cell holds no secret
    parts = (*start.columns, start.home, cells, [start.variant.in_suit])
    return blake2b(b"\xff".join(map(bytes, parts)), digest_size=8).hexdigest()
