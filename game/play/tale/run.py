"""A run of the Tale. Every step gives a new one, and a seed gives everyone the same offers."""

import math
from collections.abc import Sequence
from datetime import date, datetime
from enum import Enum
from random import Random
from typing import NamedTuple

from ...rules import Position
from ..puzzles.disguise import shuffled
from .gifts import CHARMS, DOLLS, LARGEST, Doll, Gift
from .levels import EARNED, LEVELS, Hardship, pool
from .rounds import MOST_LIVES, ROUNDS_AN_ACT, STAGES, Road, has_villain, roads
from .scoring import Deed, Scorer

EDITION = 1
"""Numbers the rounds, the offers and the scoring. A challenge from another edition is refused."""
SAFER, HARDER = 0, 1
HARDER_PAYS = FEATHER_PAYS = 2
WON, LOST = "+", "-"
_DOLLS_AT_FIRST, _DOLLS_ON_THE_ROAD = 3, (2, 3)


class Telling(NamedTuple):
    """All that two players need to meet the same rounds and offers."""

    seed: int
    level: int = 1
    earned: int = 0

    @property
    def exists(self) -> bool:
        return self.seed >= 0 and self.level in LEVELS and 0 <= self.earned < 2 ** len(EARNED)

    def roads(self, stage: int) -> tuple[Road, Road]:
        return roads(self.seed, stage, LEVELS[self.level].safe_roads)

    def gifts(self, stage: int, way: int) -> list[Gift]:
        """At the end of a road. Stage -1 is the setting out."""
        source = Random(f"{self.seed} {stage} gifts")
        dolls, charms = shuffled(pool(self.earned), source), shuffled(CHARMS, source)
        if stage < 0:
            return dolls[:_DOLLS_AT_FIRST]
        if stage == STAGES - 1:
            return []
        first = sum(_DOLLS_ON_THE_ROAD[:way])
        charmed = way == HARDER or has_villain(stage)
        charms = [each for each in charms if each is not Gift.PIE or not has_villain(stage)]
        return dolls[first : first + _DOLLS_ON_THE_ROAD[way]] + [charms[way]] * charmed


class Phase(Enum):
    GIFTS = "gifts"
    CROSSROADS = "crossroads"
    ROUND = "round"
    OVER = "over"


class Tale(NamedTuple):
    attempt: str
    begun: datetime
    telling: Telling
    counts: bool
    """It is the player's first run of this seed, at a level and with dolls that they had earned."""
    lives: int
    rival: int | None = None
    ended_on: date | None = None
    score: int = 0
    phase: Phase = Phase.GIFTS
    stage: int = 0
    """The round that is being played, or comes next."""
    way: int = SAFER
    """The road taken last."""
    rematch: int = 0
    outcomes: str = ""
    gained: int = 0
    """In the last round."""
    robbed: bool = False
    """This stage's villain has taken a life for want of tribute."""
    melted: bool = False
    """The last round was the Snow Maiden's last."""
    dolls: tuple[Doll, ...] = ()
    """As they came to the round. What it spends is taken off when it ends."""
    charm: Gift | None = None
    """It acts on the next round."""
    met: frozenset[Gift] = frozenset()
    looks: tuple[int, ...] = ()
    """How many cards lay face down each time that the Lamplighter acted in this round."""
    rescues: int = 0
    """By the Nanny, in this round."""

    @property
    def hardship(self) -> Hardship:
        return LEVELS[self.telling.level]

    @property
    def act(self) -> int:
        return min(self.stage, STAGES - 1) // ROUNDS_AN_ACT

    @property
    def victorious(self) -> bool:
        return self.stage == STAGES

    @property
    def villains_beaten(self) -> int:
        return self.stage // ROUNDS_AN_ACT

    @property
    def owed(self) -> int:
        """How far the score is from what the villain ahead will demand."""
        ahead = self.hardship.tributes and not self.victorious and not has_villain(self.stage)
        return max(0, self.hardship.tributes[self.act] - self.score) if ahead else 0

    def doll(self, gift: Gift) -> Doll | None:
        return next((doll for doll in self.dolls if doll.gift is gift), None)

    # Choosing a gift.

    @property
    def offers(self) -> list[Gift]:
        return self.telling.gifts(self.stage - 1, self.way)

    def joined_by(self, gift: Gift) -> Doll:
        """A doll who is already here takes its twin inside."""
        doll = self.doll(gift)
        return doll._replace(size=min(doll.size + 1, LARGEST), spent=0) if doll else Doll(gift)

    def needs_room(self, gift: Gift) -> bool:
        return gift in DOLLS and not self.doll(gift) and len(self.dolls) >= self.hardship.room

    def is_of_use(self, gift: Gift) -> bool:
        if gift in DOLLS:
            return self.joined_by(gift) != self.doll(gift)
        if gift is Gift.WATER:
            return self.lives < MOST_LIVES
        return gift is not Gift.PIE or any(doll.spent for doll in self.dolls)

    def taking(self, gift: Gift | None, leaving: Gift | None = None) -> "Tale":
        """One of the offers, or none. A doll who needs room takes that of the one `leaving`."""
        tale = self._replace(phase=Phase.CROSSROADS, met=self.met.union(self.offers))
        if gift is Gift.WATER:
            tale = tale._replace(lives=min(self.lives + 1, MOST_LIVES))
        elif gift is Gift.PIE:
            tale = tale._rested()
        elif gift in CHARMS:
            tale = tale._replace(charm=gift)
        elif gift:
            new, place = self.joined_by(gift), leaving if self.needs_room(gift) else gift
            dolls = tuple(new if doll.gift is place else doll for doll in self.dolls)
            if new not in dolls:
                dolls = (*dolls, new)[: self.hardship.room]
            tale = tale._replace(dolls=dolls)
        return tale._met_by_villain()

    # Playing a round.

    @property
    def roads(self) -> tuple[Road, Road]:
        return self.telling.roads(self.stage)

    @property
    def road(self) -> Road:
        return self.roads[self.way]

    def going(self, way: int) -> "Tale":
        return self._replace(phase=Phase.ROUND, way=way)

    def start(self) -> Position:
        powers = (doll.trade.power for doll in self.dolls for _ in range(doll.charges))
        return self.road.start(self.rematch)._replace(powers=tuple(filter(None, powers)))

    def scorer(self) -> Scorer:
        factor = math.prod(doll.factor(self.dolls) for doll in self.dolls)
        factor *= HARDER_PAYS if self.way == HARDER else 1
        return Scorer(self.dolls, factor * (FEATHER_PAYS if self.charm is Gift.FEATHER else 1))

    def credited(self, deeds: Sequence[Deed]) -> "Tale":
        """With what each doll was worth in a round of these deeds."""

        def total(without: Doll | None) -> int:
            others = tuple(doll for doll in self.dolls if doll is not without)
            return self._replace(dolls=others).scorer().total(deeds)

        whole = total(None)
        return self._replace(dolls=tuple(d._replace(worth=whole - total(d)) for d in self.dolls))

    def dolls_at(self, position: Position) -> tuple[Doll, ...]:
        """With what the round has spent so far."""

        def used(doll: Doll) -> int:
            if doll.trade.power:
                return doll.charges - position.powers.count(doll.trade.power)
            return {Gift.LAMPLIGHTER: len(self.looks), Gift.NANNY: self.rescues}.get(doll.gift, 0)

        return tuple(doll._replace(spent=doll.spent + used(doll)) for doll in self.dolls)

    def shows_all(self, position: Position) -> bool:
        return self.charm is Gift.THREAD or sum(position.hidden) in self.looks

    @property
    def stake(self) -> int:
        """The lives that losing a round costs."""
        return min(self.lives, 2 if self.doll(Gift.DAREDEVIL) else 1)

    def after_round(self, end: Position, points: int, today: date) -> "Tale":
        """It is lost unless `end` is won, and then its points are lost too."""
        won = end.won
        aged = (d._replace(rounds=d.rounds + 1, wins=d.wins + won) for d in self.dolls_at(end))
        dolls = tuple(doll for doll in aged if doll.gift is not Gift.SNOW or doll.factor(()) > 1)
        tale = self._replace(
            dolls=dolls,
            melted=len(dolls) < len(self.dolls),
            outcomes=self.outcomes + (WON if won else LOST),
            score=self.score + points * won,
            gained=points * won,
            lives=self.lives - self.stake * (not won),
            phase=Phase.GIFTS if won else Phase.CROSSROADS,
            charm=None,
            looks=(),
            rescues=0,
            robbed=False,
        )
        if not tale.lives:
            return tale.ended(today)
        if has_villain(self.stage) and not won:
            return tale._replace(rematch=self.rematch + 1)
        tale = tale._replace(stage=self.stage + 1, rematch=0)
        if tale.victorious:
            return tale.ended(today)
        if not won:
            return tale._met_by_villain()
        return tale._rested() if has_villain(self.stage) else tale

    def ended(self, today: date) -> "Tale":
        return self._replace(phase=Phase.OVER, ended_on=today)

    def _rested(self) -> "Tale":
        return self._replace(dolls=tuple(doll._replace(spent=0) for doll in self.dolls))

    def _met_by_villain(self) -> "Tale":
        tributes = self.hardship.tributes
        short = bool(tributes) and has_villain(self.stage) and self.score < tributes[self.act]
        robbed = short and self.lives > 1
        return self._replace(robbed=robbed, lives=self.lives - robbed)
