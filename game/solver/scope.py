"""How a search, a proof or a shortcut declares the rules that it is sound for."""

from collections.abc import Container

from ..rules import Position, Variant

_NOT_RULES_OF_PLAY = ("name", "title", "odds", "dealing")

EITHER = (False, True)


class Scope:
    """The values that each named field of a variant may have.

    Every other field must be as in Russian Solitaire. So a variant with a rule that was added
    later is outside every scope that does not name it. The dealing is free: whatever has a scope
    works from the position that it is given, however many columns and cards that has.
    """

    def __init__(self, *, parked: bool = False, **allowed: Container[object]) -> None:
        usual = {field: (value,) for field, value in Variant._field_defaults.items()}
        self._allowed, self._parked = usual | allowed, parked

    def admits(self, variant: Variant) -> bool:
        return all(
            value in self._allowed[field]
            for field, value in zip(variant._fields, variant, strict=True)
            if field not in _NOT_RULES_OF_PLAY
        )

    def __contains__(self, position: Position) -> bool:
        """Never with a power in hand, and with a parked card only if it says so."""
        has_parked = len(position.cells) > position.variant.cells
        if position.powers or (has_parked and not self._parked):
            return False
        return self.admits(position.variant)
