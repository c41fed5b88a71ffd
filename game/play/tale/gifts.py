"""What a round is played for: dolls, who stay, and charms, which act at once."""

from enum import Enum
from typing import NamedTuple

from ...rules import Power
from ...text import Phrase
from ...text.figures import factor_text


class Gift(Enum):
    KEEPER = "keeper"
    WANDERER = "wanderer"
    CLIMBER = "climber"
    DYER = "dyer"
    LAMPLIGHTER = "lamplighter"
    NANNY = "nanny"
    REAPER = "reaper"
    BERRY = "berry"
    BRIDE = "bride"
    CARRIER = "carrier"
    SWEEPER = "sweeper"
    DANCER = "dancer"
    SPINNER = "spinner"
    DRUMMER = "drummer"
    SINGER = "singer"
    BAKER = "baker"
    HOARDER = "hoarder"
    DAREDEVIL = "daredevil"
    SNOW = "snow"
    RACER = "racer"
    WATER = "water"
    THREAD = "thread"
    FEATHER = "feather"
    PIE = "pie"

    @property
    def title(self) -> str:
        return (DOLLS[self].name if self in DOLLS else CHARMS[self].name)()

    @property
    def picture(self) -> str:
        return f"tale-doll-{self.value}" if self in DOLLS else f"charm-{self.value}"


class Measure(Enum):
    """What a doll's amount is."""

    CHARGES = "charges"
    POINTS = "points"
    CHAIN = "chain"
    FACTOR = "factor"


class Trade(NamedTuple):
    """What a doll does."""

    name: Phrase
    line: Phrase
    measure: Measure
    amounts: tuple[float, float, float]
    """Alone, and with one or two of its twins nested inside."""
    power: Power | None = None


class Charm(NamedTuple):
    name: Phrase
    line: Phrase


LARGEST = 3
MELTING = 0.5

DOLLS = {
    Gift.KEEPER: Trade(
        Phrase("Housekeeper"),
        Phrase("Holds one card for you in a cell."),
        Measure.CHARGES,
        (1, 2, 3),
        Power.PARK,
    ),
    Gift.WANDERER: Trade(
        Phrase("Wanderer"),
        Phrase("Puts any card into an empty column."),
        Measure.CHARGES,
        (3, 5, 7),
        Power.SPACE,
    ),
    Gift.CLIMBER: Trade(
        Phrase("Apple-picker"),
        Phrase("Puts a card on the next lower one."),
        Measure.CHARGES,
        (2, 3, 4),
        Power.UPWARD,
    ),
    Gift.DYER: Trade(
        Phrase("Dyer"),
        Phrase("Lets a card land on any suit."),
        Measure.CHARGES,
        (1, 2, 3),
        Power.ANY_SUIT,
    ),
    Gift.LAMPLIGHTER: Trade(
        Phrase("Lamplighter"),
        Phrase("Shows the face-down cards until one turns over."),
        Measure.CHARGES,
        (2, 4, 6),
    ),
    Gift.NANNY: Trade(
        Phrase("Nanny"),
        Phrase("Takes back the move that lost the round."),
        Measure.CHARGES,
        (1, 2, 3),
    ),
    Gift.REAPER: Trade(
        Phrase("Reaper"),
        Phrase("+{amount} for each card turned over."),
        Measure.POINTS,
        (80, 160, 240),
    ),
    Gift.BERRY: Trade(
        Phrase("Berry-picker"),
        Phrase("+{amount} for each red card sent home."),
        Measure.POINTS,
        (50, 100, 150),
    ),
    Gift.BRIDE: Trade(
        Phrase("Bride"),
        Phrase("+{amount} for each Jack, Queen or King sent home."),
        Measure.POINTS,
        (70, 140, 210),
    ),
    Gift.CARRIER: Trade(
        Phrase("Water-carrier"),
        Phrase("+{amount} for each card carried in a scoring move."),
        Measure.POINTS,
        (50, 100, 150),
    ),
    Gift.SWEEPER: Trade(
        Phrase("Sweeper"),
        Phrase("+{amount} for each column emptied."),
        Measure.POINTS,
        (250, 500, 750),
    ),
    Gift.DANCER: Trade(
        Phrase("Dancer"), Phrase("The chain can rise to ×{amount}."), Measure.CHAIN, (12, 18, 25)
    ),
    Gift.SPINNER: Trade(
        Phrase("Spinner"),
        Phrase("The chain never falls below ×{amount}."),
        Measure.CHAIN,
        (3, 4, 5),
    ),
    Gift.DRUMMER: Trade(
        Phrase("Drummer"),
        Phrase("A card turned over raises the chain by {amount}."),
        Measure.CHAIN,
        (3, 5, 7),
    ),
    Gift.SINGER: Trade(
        Phrase("Singer"),
        Phrase("A card sent home raises the chain by {amount}."),
        Measure.CHAIN,
        (2, 4, 6),
    ),
    Gift.BAKER: Trade(
        Phrase("Baker"),
        Phrase("All points {factor}, rising with each win."),
        Measure.FACTOR,
        (0.2, 0.35, 0.5),
    ),
    Gift.HOARDER: Trade(
        Phrase("Merchant"),
        Phrase("All points {factor}, more for each unspent charge."),
        Measure.FACTOR,
        (0.4, 0.7, 1),
    ),
    Gift.DAREDEVIL: Trade(
        Phrase("Daredevil"),
        Phrase("All points {factor}, but a lost round costs two lives."),
        Measure.FACTOR,
        (2, 3, 4),
    ),
    Gift.SNOW: Trade(
        Phrase("Snow Maiden"),
        Phrase("All points {factor}, but she melts a little each round."),
        Measure.FACTOR,
        (3, 4.5, 6),
    ),
    Gift.RACER: Trade(
        Phrase("Horsewoman"),
        Phrase("All points {factor}, but an idle move breaks the chain."),
        Measure.FACTOR,
        (2, 3, 4),
    ),
}
CHARMS = {
    Gift.WATER: Charm(Phrase("Living water"), Phrase("One more life, up to four.")),
    Gift.THREAD: Charm(
        Phrase("Ball of thread"), Phrase("The next round is played with open cards.")
    ),
    Gift.FEATHER: Charm(Phrase("Firebird's feather"), Phrase("The next round scores double.")),
    Gift.PIE: Charm(Phrase("Warm pie"), Phrase("Your dolls get all their charges back.")),
}


class Doll(NamedTuple):
    """One who travels with the player."""

    gift: Gift
    size: int = 1
    spent: int = 0
    """Charges, in this act."""
    rounds: int = 0
    wins: int = 0
    worth: int = 0
    """How many fewer points the last round won would have scored without it."""

    @property
    def trade(self) -> Trade:
        return DOLLS[self.gift]

    @property
    def amount(self) -> float:
        return self.trade.amounts[self.size - 1]

    @property
    def capacity(self) -> int:
        return int(self.amount) if self.trade.measure is Measure.CHARGES else 0

    @property
    def charges(self) -> int:
        return self.capacity - self.spent

    def factor(self, company: "tuple[Doll, ...]") -> float:
        """By which it multiplies every point of a round."""
        if self.gift is Gift.BAKER:
            return round(1 + self.amount * (self.wins + 1), 2)
        if self.gift is Gift.HOARDER:
            return round(1 + self.amount * (1 + sum(doll.charges for doll in company)), 2)
        if self.gift is Gift.SNOW:
            return self.amount - MELTING * self.rounds
        return self.amount if self.trade.measure is Measure.FACTOR else 1

    def line(self, company: "tuple[Doll, ...]" = ()) -> str:
        return self.trade.line(amount=int(self.amount), factor=factor_text(self.factor(company)))
