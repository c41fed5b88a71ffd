"""The window: the only package that imports pygame. Private."""

__all__: list[str] = []
