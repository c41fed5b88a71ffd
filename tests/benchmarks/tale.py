"""The Tale's balance at the first level, with every doll in the pool."""

from collections import Counter
from functools import cache
from random import Random
from statistics import mean, median

from game.play.tale.gifts import DOLLS, Doll, Gift, Measure
from game.play.tale.levels import EARNED, LEVELS
from game.play.tale.rounds import STAGES
from game.play.tale.run import HARDER, SAFER, WON, Telling
from game.play.tale.scoring import deeds_of
from tests.luck.players import after_line
from tests.support import outsider
from tests.support.tale_players import (
    careful,
    careless,
    play_round,
    play_tale,
    setting_out,
)

FIRST_SEED = 500_000
"""Beyond the seeds on which the dolls were tuned."""
_EVERY_DOLL = 2 ** len(EARNED) - 1
_SAMPLES, _TRIALS = 3, 60
"""How many rounds of other seeds a player goes by: of each stage, and with each doll."""


def figures(quick):
    many = [Telling(FIRST_SEED + n, 1, _EVERY_DOLL) for n in range(4 if quick else 60)]
    few = many[:15]
    for_lives, for_points, chance = Picker(_safety), Picker(_prospects), Random(1)
    yield (
        f"Careless play, on the safer roads, with the safest picks: of {len(many)} Tales, finished",
        _finished(_runs(many, careless, SAFER, for_lives)),
    )
    yield (
        f"Careful play by a player who sifted no round, with no doll: of {len(many)} Tales on "
        "the safer and on the harder roads, finished",
        ", ".join(
            f"{mean(_outsider_finishes(t, way) for t in many):.0%}" for way in (SAFER, HARDER)
        ),
    )
    best, blind = (
        median(tale.score for tale in _runs(few, careful, HARDER, pick))
        for pick in (for_points, lambda _, choices: _any_gift(choices, chance))
    )
    yield (
        f"The fair hints' median score in {len(few)} Tales: the best picks, and random picks",
        f"{best:,.0f} and {blind:,.0f}, or {best / blind:.1f} times",
    )
    for aim, picker in (("points", for_points), ("lives", for_lives)):
        ranked = sorted(filter(picker.share, DOLLS), key=picker.share, reverse=True)
        shares = (f"{gift.title} {picker.share(gift):.0%}" for gift in ranked)
        yield f"How often a doll on offer is the best pick for {aim}", ", ".join(shares)


class Picker:
    def __init__(self, worth):
        self._worth, self.offered, self.taken = worth, Counter(), Counter()

    def __call__(self, tale, choices):
        # On a tie it takes nothing, so that no doll is credited who makes no difference.
        gift, chosen = max(choices[::-1], key=lambda choice: self._worth(choice[1]))
        self.offered.update(tale.offers)
        self.taken[gift] += 1
        return chosen

    def share(self, gift):
        return self.taken[gift] / max(self.offered[gift], 1)


def _runs(tellings, player, way, pick):
    return [play_tale(t, player, lambda _: way, pick, Random(t.seed)) for t in tellings]


def _finished(tales):
    rounds = "".join(tale.outcomes for tale in tales)
    won = rounds.count(WON) / len(rounds)
    return f"{mean(tale.victorious for tale in tales):.0%} ({won:.0%} of rounds won)"


def _any_gift(choices, chance):
    gift = chance.choice([*dict.fromkeys(gift for gift, _ in choices if gift)] or [None])
    return chance.choice([tale for each, tale in choices if each is gift])


def _prospects(tale):
    """The points of the rounds to come, were they like others and the dolls to stay."""
    points = 0
    while tale.stage < STAGES:
        tale, samples = tale.going(HARDER), _won_rounds(tale.stage)
        points += sum(tale.scorer().total(deeds) for deeds, _ in samples)
        end = samples[0][1]._replace(powers=tale.start().powers)
        tale = tale.after_round(end, 0, tale.begun)
    return points


@cache
def _won_rounds(stage):
    starts = (Telling(seed).roads(stage)[HARDER].start() for seed in range(2 * _SAMPLES))
    games = ((start, careful(start, None)) for start in starts)
    ends = ((deeds_of(start, moves), after_line(start, moves)) for start, moves in games)
    return [(deeds, end) for deeds, end in ends if end.won][:_SAMPLES]


def _safety(tale):
    helpers = (doll for doll in tale.dolls if doll.trade.measure is Measure.CHARGES)
    rescues = sum(_rescue(doll.gift) * doll.size for doll in helpers)
    return tale.lives + rescues - bool(tale.doll(Gift.DAREDEVIL))


@cache
def _rescue(gift):
    """How many more rounds in an act careless play wins with her."""
    return 3 * (_careless_share((Doll(gift),)) - _careless_share(()))


@cache
def _careless_share(dolls):
    tales = (setting_out(Telling(n))._replace(stage=n % 6, dolls=dolls) for n in range(_TRIALS))
    ends = (
        play_round(tale.going(SAFER), careless, Random(n), forgiving=False)
        for n, tale in enumerate(tales)
    )
    return mean(tale.outcomes == WON for tale in ends)


def _outsider_finishes(telling, way):
    """With no doll, and no move taken back for bad luck."""
    lives, whims = LEVELS[telling.level].lives, Random(telling.seed)
    for stage in range(STAGES):
        road, rematch = telling.roads(stage)[way], 0
        while lives and not outsider.wins(road.start(rematch), chance=whims):
            lives, rematch = lives - 1, rematch + 1
            if not road.place.villain:
                break
    return lives > 0
