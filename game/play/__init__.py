"""The game in play, its modes, and what is stored about the player. Private."""

__all__: list[str] = []
