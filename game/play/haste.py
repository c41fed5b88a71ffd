"""For how many seconds more input may still be meant for what came before."""

DOUBLE_CLICK = 0.4
TAPPING = 0.6
"""Between the keys of a player who is pressing Enter move after move."""
