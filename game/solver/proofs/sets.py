"""A set of cards as an int, with a bit for each card in a lane of 16 bits for each suit."""

from ...rules.cards import KING

SET_BITS = 64
SET = (1 << SET_BITS) - 1
KING_SET = 0x0001_0001_0001_0001 << KING
