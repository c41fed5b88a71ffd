"""Whatever the player reads: a whole sentence with named blanks, made in one call. Private.

>>> tr_n("{count} move is left.", "{count} moves are left.", 1200)
'1,200 moves are left.'

A blank may be a card, a date, a count or finished text. A deal number goes in as a string.
Only the window ever chooses a language, so the commands speak English.
"""

from .sentences import Phrase, tr, tr_in, tr_n

__all__ = ["Phrase", "tr", "tr_in", "tr_n"]
