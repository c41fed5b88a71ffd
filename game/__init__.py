"""Russian Solitaire and its family.

Public: the commands, and the names in `game.rules.__all__` and `game.solver.__all__`.
Every other module and name is private, and may change in any release.
"""

__version__ = "3.0.0"
