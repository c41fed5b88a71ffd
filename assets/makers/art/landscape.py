"""The Journey's map: a road that winds from a village at dusk up to the Tsar's palace."""

import random

from . import buildings, creatures, nature, terrain
from .brush import beads, copies, document, glow, line, points, put, shape, star, through
from .headwear import TEAL
from .motifs import BRIGHT_RED, GOLD, INK, IVORY, RED
from .nature import AUTUMN, PINE, SNOWY, SPRING, shadow

ROAD = "#f0d08c"

# The way to each chapter, which ends at its stop.
_LEGS = (
    "-20 446, 50 438, 120 432, 196 406",
    "256 424, 326 432, 404 406",
    "462 422, 520 432, 570 430, 632 408",
    "694 426, 770 432, 854 400",
    "894 350, 846 308, 740 280",
    "676 298, 596 304, 520 298, 436 276",
    "366 292, 290 304, 214 298, 140 274",
    "92 232, 124 194, 214 184, 318 166",
    "390 178, 470 184, 562 166",
    "630 186, 690 194, 730 180",
)
_GATE = "730 150"
STOPS = tuple((round(at.real), round(at.imag)) for leg in _LEGS for at in points(leg)[-1:])
_BLUE = "#2c62d0"


def _road() -> str:
    curve = through(points(", ".join((*_LEGS, _GATE))))
    return (
        line(curve, "#5a3414", 16)
        + line(curve, ROAD, 13)
        + beads(curve, 210, 1.3, "#c48a3c")
        + put(598, 304, buildings.bridge())
        + put(570, 431, buildings.bridge(), turn=-8)
    )


def _far() -> str:
    """The copper mountain, the firebird's garden and the palace."""
    return (
        copies(nature.crag(), "164 166 -.78, 250 162 .8, 208 170 1.4")
        + shape("M194 170C192 138 224 138 222 170Z", "#062a22", INK)
        + glow(208, 158, 24, "#4cffb8", 0.8)
        + copies(nature.crystals(), "208 170 .8, 164 172 1.05, 254 168 .85, 136 169 .55")
        + glow(490, 72, 56, "#ffb040", 0.6)
        + copies(nature.apple_tree(), "460 164 .75, 410 166 .95, 508 170 .85")
        + copies(nature.bush(PINE, "#ff7a9c"), "378 164 .8, 436 171 .8, 482 173 .8")
        + put(492, 70, creatures.firebird(), size=1.05, turn=-4)
        + put(730, 152, buildings.palace(), size=1.02)
        + copies(nature.bush(PINE, GOLD), "622 160 .9, 790 166 .9, 676 166 .9")
        + copies(nature.fir(PINE), "858 172 .8, 890 184 1, 74 178 .9, 44 194 1.1")
    )


def _middle() -> str:
    """The frost forest, the lake of swans and the hut on hen's legs."""
    flake = shape(star(6, 4, 1.3), "#ffffff")
    return (
        copies(nature.fir(SNOWY), "224 250 1.15, 292 246 1.1, 338 264 1, 52 252 .9")
        + copies(nature.fir(SNOWY), "196 276 1.2, 308 284 1.2, 254 286 1.9, 62 302 1.1")
        + copies(flake, "176 226 1, 316 200 .9, 366 232 1, 272 198 .7, 140 228 .7")
        + copies(creatures.swan(), "536 260 1.3, 606 258 -1.1, 648 248 -.55")
        + copies(nature.reeds(), "490 272 1.1, 668 270 1.1, 496 232 .8, 660 230 .8")
        + copies(nature.fir(PINE), "876 252 1.15, 788 250 .85, 906 282 1.4, 700 258 .7")
        + glow(832, 238, 44, "#b8f078", 0.5)
        + put(832, 286, put(2, 2, shadow(26)), buildings.hut(), size=1.12)
        + copies(nature.toadstool(), "796 280 1, 872 296 1.2, 884 302 .8")
    )


def _house(x: float, y: float, roof: str, size: float) -> str:
    smoke = put(12, -49, buildings.smoke(), size=0.7)
    return put(x, y, shadow(29), buildings.izba(roof), smoke, size=size)


def _near() -> str:
    """The village, the birch wood, the mill and the fair."""
    pony = put(0, 0, creatures.horse(IVORY, GOLD, TEAL), size=0.36)
    pales = "".join(f"M{x} 420v-10" for x in range(44, 78, 6)) + "M42 416H76"
    return (
        _house(150, 388, TEAL, 0.82)
        + _house(62, 396, _BLUE, 0.88)
        + _house(108, 416, RED, 1.2)
        + line(pales, "#f0be68", 2)
        + copies(nature.birch(SPRING), "298 394 .85, 358 398 -.9")
        + copies(nature.birch(AUTUMN), "272 410 -.9, 328 418 1.15")
        + copies(nature.toadstool(), "300 416 .9, 350 414 .8")
        + copies(nature.sheaf(), "466 384 .8, 452 372 .65, 476 402 .9, 216 364 .7, 198 358 .6")
        + put(534, 394, put(-12, 0, shadow(30)), buildings.mill(), size=1.1)
        + copies(nature.reeds(), "592 382 1, 606 350 .9")
        + put(700, 402, shadow(25), buildings.tent(_BLUE), size=0.95)
        + put(812, 384, shadow(25), buildings.tent(TEAL), size=0.85)
        + put(762, 416, shadow(42), buildings.carousel(pony), size=1.1)
        + copies(nature.bush(PINE, BRIGHT_RED), "412 356 .9, 648 366 1, 856 346 .8")
        + copies(nature.fir(PINE), "932 350 1.3, 924 436 1.5")
    )


def landscape() -> str:
    luck = random.Random(11)
    return document(
        terrain.WIDTH,
        terrain.HEIGHT,
        terrain.sky(luck),
        terrain.land(luck),
        terrain.meadow(luck),
        terrain.snow(),
        terrain.water(),
        _road(),
        _far(),
        _middle(),
        _near(),
        terrain.dusk(),
    )
