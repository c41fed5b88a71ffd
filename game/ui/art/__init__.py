"""Cards, felt, icons and lettering, drawn at any size. Private."""

__all__: list[str] = []
