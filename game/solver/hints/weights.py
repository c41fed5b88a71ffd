"""A file of weights: a line that names the features, then the rows.

A weight is a little-endian 16-bit number, `ZERO` plus `SCALE` times its value.
"""

import zlib
from pathlib import Path

from ...rules import VARIANTS, Variant, deal
from .features import NAMES, ROWS
from .observer import Observer
from .view import board_in_sight

UNITS = 64
SCALE, ZERO = 1024, 1 << 15
_FOLDER = Path(__file__).parents[3] / "assets" / "weights"


def weights_file(variant: Variant) -> Path:
    return _FOLDER / f"{variant.name}.weights"


def nearest_game(variant: Variant) -> Variant:
    """The game with weights whose rules are most like these. An earlier difference counts more."""

    def differences(game: Variant) -> tuple[bool, ...]:
        return (
            game.whole_suits != variant.whole_suits,
            (-1 in game.steps) != (-1 in variant.steps),
            game.in_suit != variant.in_suit,
            bool(game.cells) != bool(variant.cells),
            game != variant,
        )

    return min((game for game in VARIANTS.values() if weights_file(game).exists()), key=differences)


def heading(variant: Variant) -> bytes:
    """The sample sums up the rows of a few boards, so it notices a change of meaning too."""
    observer = Observer(variant)
    boards = (board_in_sight(deal(variant, number)) for number in range(1, 6))
    rows = [sorted(observer.features(board).rows()) for board in boards]
    sample = zlib.crc32(repr(rows).encode())
    return f"game:{variant.name} units:{UNITS} scale:{SCALE} {NAMES} sample:{sample}\n".encode()


def rows_of(variant: Variant, content: bytes) -> bytes:
    """Raises `ValueError` unless they are whole, and were fitted to the features as they are."""
    found, _, rows = content.partition(b"\n")
    wanted = heading(variant).split()
    if found.split() != wanted:
        words = [word for word in wanted if word not in found.split()] or [b"their order"]
        fault = f"were fitted to other features, and differ in {b', '.join(words[:3]).decode()}"
    elif len(rows) != 2 * UNITS * ROWS:
        fault = f"have {len(rows)} bytes instead of {2 * UNITS * ROWS}"
    else:
        return rows
    remedy = f"Fit them again: python -m assets.makers.weights.fit {variant.name}"
    raise ValueError(f"The weights in {weights_file(variant)} {fault}. {remedy}")
