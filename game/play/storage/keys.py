"""Names under which things are stored. They are part of the format, and never change."""

from hashlib import blake2b

from ...rules import VARIANTS, Position


def cards_key(start: Position) -> str:
    """The same for a deal whether it is typed or numbered, open or not."""
    cells = sorted(card for card in start.cells if card)  # an empty cell holds no secret
    parts = (*start.columns, start.home, cells, [start.variant.in_suit])
    return blake2b(b"\xff".join(map(bytes, parts)), digest_size=8).hexdigest()


def position_key(position: Position) -> str:
    """The same only where the rules and the face-down cards are too."""
    variant = position.variant
    key = f"{variant.name} {sum(position.hidden)} {cards_key(position)}"
    if VARIANTS.get(variant.name) == variant and not position.powers:
        return key
    return f"{key} {blake2b(repr((variant, position.powers)).encode(), digest_size=8).hexdigest()}"
