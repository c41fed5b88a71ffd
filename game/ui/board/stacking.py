"""Which cards are drawn over which, and which of them show no more than their heads."""

from ..art.deck import Deck
from .motion import Altitude, Motion, Sprite


class Stacking:
    """It holds until the motion's next change."""

    def __init__(self, motion: Motion, deck: Deck) -> None:
        self.made_for = motion, motion.changes
        self._deck = deck
        levels = motion.stacked()
        waiting = levels[Altitude.WAITING]
        leaving = sorted((each for each in waiting if each.tossed_from), key=lambda s: s.lies[2:4])
        self.still = levels[Altitude.STILL]
        # Of the pack that is being dealt, only the top shows.
        self.low = levels[Altitude.SHIFTING] + (leaving or waiting[:1])
        self.high = levels[Altitude.FLYING] + levels[Altitude.HELD]
        self._together: dict[Sprite, Sprite] = {}
        self._drifting: list[tuple[Sprite, Sprite]] = []
        lying = {sprite.lies[2:4]: sprite for sprite in motion.sprites.values()}
        for (pile, depth), sprite in lying.items():
            if above := sprite.lies.showing and lying.get((pile, depth + 1)):
                if sprite.level is Altitude.HELD or not (sprite.level or above.level):
                    self._together[sprite] = above
                elif above.level is not Altitude.HELD:
                    self._drifting.append((sprite, above))

    def covered(self) -> dict[Sprite, Sprite]:
        """Each card that shows only its head just now, and the card that lies on it."""
        covered, deck = dict(self._together), self._deck
        for sprite, above in self._drifting:
            x, y = above.at - sprite.at
            flat = not (sprite.turned % 1 or above.turned % 1 or sprite.tilt or above.tilt)
            if flat and abs(x) < deck.width / 8 and 0 < y <= deck.head_height:
                covered[sprite] = above
        return covered
