"""The dolls who travel in the Tale. Each has her own colour and hat, and holds one large thing."""

from . import attributes, belongings, costumes, features, hats, headwear
from .belongings import PALE_WOOD, inked
from .brush import both, disc, line, linear, put, shape, star, symmetric
from .chapter_dolls import collar, maiden
from .dolls import body, hand, varnish
from .features import BLOND, BROWN, GINGER, GREY, RAVEN, WHITE
from .headwear import NAVY, TEAL, pearl_net
from .motifs import (
    AMBERS,
    COBALT,
    DARK_RED,
    GOLD,
    GREEN,
    INK,
    IVORY,
    PALE_GOLD,
    RED,
    SKY,
    Shades,
    daisy,
)
from .pictures import standing

_APRON = symmetric("M0 84C18 84 32 100 32 118C32 130 28 138 23 144")
_BLUE_EYES, _GREEN_EYES, _BROWN_EYES = "#2f78c4", "#2f8a4e", "#7a4a20"


def _apron(fill: str) -> str:
    return shape(_APRON, fill, GOLD, 2.2)


def _doll(cloth: Shades, apron: str, *over: str) -> str:
    return standing(body(cloth) + apron + varnish() + "".join(over))


def _held(thing: str, reach: float = 27, turn: float = 0) -> str:
    """In front, between both hands."""
    return put(0, 116, thing, turn=turn) + both(hand(reach, 114))


def _lad(eyes: str, hair: Shades, mouth: str) -> str:
    return features.face(eyes, hair[0]) + mouth + features.fringe(hair)


def _rule_benders() -> dict[str, str]:
    quarter = "M0 116V84C18 84 32 100 32 116Z", "M0 116H32C32 130 28 138 23 144H0Z"
    patches = shape(quarter[0], GOLD) + shape(quarter[1], "#2c84d0")
    patches += put(0, 0, shape(quarter[0], RED), shape(quarter[1], "#46a55a"), flip=True)
    night: Shades = ("#0a1038", "#1c2c74", "#3450a8")
    return {
        "keeper": _doll(
            ("#12308c", "#2462e0", "#5494ff"),
            _apron(NAVY),
            costumes.kerchief(("#9cb0d8", "#eef4ff", "#ffffff"), COBALT),
            maiden(_BLUE_EYES, BROWN),
            put(0, 116, belongings.key(), turn=-62, size=1.12),
            hand(4, 119),
        ),
        "wanderer": _doll(
            ("#0f4428", "#217a40", "#46a55a"),
            _apron("#e8dcb0"),
            hats.hood(("#0f4428", "#2c9450", "#62c070")),
            maiden(_GREEN_EYES, GINGER),
            inked("M-34 130L44 68", PALE_WOOD, 3.6),
            put(22, 110, belongings.bundle(), size=1.2),
            hand(-16, 115),
        ),
        "climber": _doll(
            ("#4c7c14", "#94c828", "#c8ec60"),
            _apron("#1c5430"),
            collar(IVORY, RED),
            maiden(_BROWN_EYES, BLOND),
            hats.apple_wreath(),
            put(4, 110, belongings.ladder(), turn=52, size=0.95),
            hand(-12, 111),
            hand(24, 109),
        ),
        "dyer": _doll(
            ("#3c1470", "#7434c0", "#a468ec"),
            patches + shape(_APRON, "none", IVORY, 2.2),
            collar(IVORY, "#7434c0"),
            features.braid(RAVEN, GOLD),
            maiden(_GREEN_EYES, RAVEN),
            hats.beret(("#b97a1a", "#f2b428", "#ffd860")),
            put(13, 106, belongings.paintbrush(), turn=38),
            hand(9, 111),
        ),
        "lamplighter": _doll(
            night,
            "",
            collar(night[2], PALE_GOLD),
            _lad(_BLUE_EYES, BLOND, features.smile()),
            hats.nightcap(night),
            put(0, 117, belongings.lantern(), size=1.1),
            both(hand(21, 118)),
        ),
        "nanny": _doll(
            ("#6c5c98", "#ac9cd8", "#d8ccf8"),
            _apron("#403068"),
            collar("#6c5c98", IVORY),
            hats.frilled_cap("#8c6cd0"),
            features.face(_BLUE_EYES, GREY[0]) + features.smile() + features.parted_hair(GREY),
            hats.spectacles(),
            _held(belongings.hourglass(), 22),
        ),
    }


def _workers() -> dict[str, str]:
    sacking: Shades = ("#4c2810", "#8a5228", "#b87c44")
    return {
        "reaper": _doll(
            ("#b97a1a", "#f2c028", "#ffe468"),
            _apron("#1c4c9c"),
            collar(RED, PALE_GOLD),
            maiden(_BLUE_EYES, BLOND),
            hats.wheat_crown(),
            put(-10, 134, attributes.wheat(), size=1.05, turn=-10),
            put(12, 120, belongings.sickle(), turn=8, size=0.85),
            hand(-10, 133),
            hand(10, 135),
        ),
        "berry": _doll(
            ("#b83860", "#f478a0", "#ffb0c8"),
            _apron(IVORY),
            collar(GREEN, IVORY),
            maiden(_GREEN_EYES, BLOND),
            hats.berry_cap(),
            put(0, 119, belongings.basket(), size=1.1),
            both(hand(28, 118)),
        ),
        "carrier": _doll(
            ("#8c2c10", "#d4582c", "#f48850"),
            put(0, 112, daisy(("#8a8468", "#ffffff", "#ffffff"), AMBERS), size=1.1),
            collar("#8c2c10", IVORY),
            maiden(_BLUE_EYES, BROWN),
            hats.headband("#2c84d0"),
            both(put(32, 122, belongings.pail(), size=1.12)),
            inked("M-45 80Q-34 86-22 84Q0 94 22 84Q34 86 45 80", GOLD, 4.6),
        ),
        "sweeper": _doll(
            sacking,
            _apron("#341c10"),
            costumes.kerchief(("#a8300c", "#f0701c", "#ffa030"), IVORY),
            maiden(_BROWN_EYES, BROWN),
            costumes.yagas_knot(("#a8300c", "#f0701c", "#ffa030")),
            put(4, 107, belongings.broom(), turn=50, size=1.04),
            hand(16, 96),
        ),
        "spinner": _doll(
            ("#d08858", "#fcbc90", "#ffdcc0"),
            _apron(IVORY),
            collar(DARK_RED, PALE_GOLD),
            maiden(_GREEN_EYES, GINGER),
            hats.horned_cap(DARK_RED),
            line("M16 88C34 84 22 112 36 112", TEAL, 1.4),
            put(-2, 115, belongings.spindle(), turn=34, size=0.95),
            hand(35, 113),
            hand(-20, 139),
        ),
        "baker": _doll(
            ("#b09c6c", "#ecdcb0", "#fff4d4"),
            _apron(RED),
            collar("#ffffff", RED),
            _lad(_BROWN_EYES, GINGER, features.smile()),
            hats.moustache(GINGER),
            hats.toque(),
            _held(belongings.loaf(), 30),
        ),
    }


def _revellers() -> dict[str, str]:
    wine: Shades = ("#3c0818", "#7c1434", "#ac2c50")
    return {
        "bride": _doll(
            ("#c0b8b0", "#faf6f0", "#ffffff"),
            _apron("#b81c2c"),
            collar("#ffffff", GOLD),
            hats.veiled_kokoshnik(),
            maiden(_BLUE_EYES, BROWN) + pearl_net(),
            _held(belongings.ring(), 21),
        ),
        "dancer": _doll(
            ("#7c0c58", "#cc2490", "#f458b8"),
            "",
            collar("#2c1450", PALE_GOLD),
            features.face(_BROWN_EYES, RAVEN[0], lashes=True) + features.grin(),
            features.parted_hair(RAVEN),
            hats.rose_wreath(),
            put(8, 112, belongings.handkerchief(), size=1.15, turn=-6),
            hand(35, 85),
        ),
        "drummer": _doll(
            ("#8c1016", "#e02424", "#fc5840"),
            "",
            collar(NAVY, GOLD),
            _lad(_BLUE_EYES, BROWN, features.grin()),
            hats.shako(),
            put(0, 118, belongings.drum(), size=1.08),
            both(hand(30, 92)),
        ),
        "singer": _doll(
            ("#c04c04", "#fc8c10", "#ffb848"),
            _apron("#5c1420"),
            collar(TEAL, PALE_GOLD),
            features.face(_GREEN_EYES, BROWN[1], wink=True) + features.grin(),
            features.curls(BROWN),
            headwear.peaked_cap(),
            put(-11, 117, attributes.balalaika(), turn=54, size=1.1),
            hand(-24, 112),
            hand(23, 92),
        ),
        "hoarder": _doll(
            wine,
            "",
            collar("#6a3a1c", GOLD),
            maiden(_GREEN_EYES, BLOND),
            hats.jewelled_cap(wine),
            _held(belongings.purse(), 24),
        ),
    }


def _gamblers() -> dict[str, str]:
    ice: Shades = ("#68a8d4", "#bce8fc", "#f0fcff")
    return {
        "daredevil": _doll(
            ("#0c0a10", "#2b2735", "#544e68"),
            _apron(RED),
            collar("#2b2735", "#d5deec"),
            features.face(_BROWN_EYES, RAVEN[0], wink=True) + features.grin(),
            hats.moustache(RAVEN),
            hats.papakha(),
            put(2, 114, belongings.sabre(), turn=66, size=1.05),
            hand(-24, 126),
        ),
        "snow": _doll(
            ice,
            disc(0, 117, 28, linear(0, 90, 0, 145, "#3c8ce0", COBALT), "#ffffff", 2),
            collar("#ffffff", SKY),
            both(features.braid(WHITE, SKY)),
            maiden("#3f8fb8", WHITE),
            hats.fur_cap(("#3c7cb8", "#84c4ec", "#c8ecff"), "#ffffff", SKY),
            put(0, 117, belongings.snowflake(), size=0.92),
        ),
        "racer": _doll(
            ("#303844", "#647084", "#98a4b8"),
            _apron("#141820"),
            collar(RED, GOLD),
            features.braid(GINGER, RED),
            maiden(_GREEN_EYES, GINGER),
            hats.helmet(),
            put(0, 112, shape(star(5, 7, 3), IVORY, INK, 0.5)),
            _held(belongings.horseshoe()),
        ),
    }


def tale_dolls() -> dict[str, str]:
    dolls = _rule_benders() | _workers() | _revellers() | _gamblers()
    return {f"tale-doll-{name}": doll for name, doll in dolls.items()}
