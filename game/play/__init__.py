"""One game in progress, and what is stored about the player. Private."""

__all__: list[str] = []
