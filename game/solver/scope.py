"""How a search, a proof or a shortcut declares the rules that it is sound for."""

from collections.abc import Container

from ..rules import Variant

_NOT_RULES_OF_PLAY = ("name", "title", "odds", "dealing")

EITHER = (False, True)


class Scope:
    """The values that each named field of a variant may have.

    Every other field must be as in Russian Solitaire. So a variant with a rule that was added
    later is outside every scope that does not name it.
    """

    def __init__(self, **allowed: Container[object]) -> None:
        usual = {field: (value,) for field, value in Variant._field_defaults.items()}
        self._allowed = usual | allowed

    def __contains__(self, variant: Variant) -> bool:
        return all(
            value in self._allowed[field]
            for field, value in zip(variant._fields, variant, strict=True)
            if field not in _NOT_RULES_OF_PLAY
        )
