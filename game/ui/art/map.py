"""Places on the Journey's map, in the units of the picture that the makers' landscape.py paints."""

from .theme import Colour

BORDER: Colour = (8, 12, 20)
"""What every edge of the picture fades to, and so what should surround it."""
STOPS = (
    (196, 406),  # Village
    (404, 406),  # Birch wood
    (632, 408),  # River mill
    (854, 400),  # Fair
    (740, 280),  # Hut on hen's legs
    (436, 276),  # Lake of swans
    (140, 274),  # Frost forest
    (318, 166),  # Copper mountain
    (562, 166),  # Firebird's garden
    (730, 180),  # Tsar's palace
)
"""Where each chapter's button sits on the road."""
