"""The places of the Journey, for the foot of the table. The sidebar covers a quarter at
either end, so each landmark stands near the middle."""

import bisect
import math
import random
import re
from collections.abc import Sequence

from . import buildings, creatures, nature
from .brush import (
    around,
    box,
    copies,
    disc,
    document,
    dots,
    glow,
    line,
    linear,
    points,
    put,
    shape,
    star,
    stroke,
    through,
    trace,
)
from .headwear import TEAL
from .motifs import BRIGHT_RED, GOLD, INK, IVORY, PALE_GOLD, RED, Shades
from .nature import AUTUMN, PINE, SNOWY, SPRING

WIDTH, HEIGHT = 800, 300
_LIGHTEST = 0.076
"""The most luminance against which every theme's text and marks keep their contrast."""
_BLUE, _ROAD = "#2c62d0", "#f0d08c"
_MEADOW = ("#5cae7c", "#6cc454", "#3c9444")
_FAR = "0 186, 130 168, 290 186, 450 172, 620 188, 800 166"
_MIDDLE = "0 206, 170 216, 350 204, 560 214, 800 202"
_NEAR = "0 252, 150 242, 380 256, 600 244, 800 254"


def _luminance(colour: Sequence[float]) -> float:
    red, green, blue = (math.pow((level / 255 + 0.055) / 1.055, 2.4) for level in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _at_dusk(colour: re.Match[str]) -> str:
    """Darker and a little bluer, but with more of its hue than mere dimming would leave."""
    day = bytes.fromhex(colour[1])
    tinted = [level * share for level, share in zip(day, (0.45, 0.45, 0.5), strict=True)]
    wanted = _LIGHTEST * _luminance(day) ** 0.62

    def lowered(by: int) -> list[int]:
        return [max(round(level) - by, 0) for level in tinted]

    by = bisect.bisect_left(range(128), True, key=lambda by: _luminance(lowered(by)) <= wanted)
    return f'"#{bytes(lowered(by)).hex()}"'


def _sky(high: str, low: str) -> str:
    """Clear at the top, where the cards lie."""
    veil = (f"{high}/0", f"{high}/.14", f"{high}/.5", f"{high}/.86", low, low)
    return box((0, 0, WIDTH, 222), 0, linear(0, 0, 0, 222, *veil))


def _hill(crest: str, foot: float, fill: str) -> str:
    return shape(f"{through(points(crest))}V{foot}H0Z", fill)


def _woods(crest: str, fill: str) -> str:
    luck = random.Random(3)
    places = (at for at, _ in trace(through(points(crest)), 75) if luck.random() < 0.8)
    firs = (nature.far_fir(at.real, at.imag + 5, luck.uniform(16, 32)) for at in places)
    return shape("".join(firs), fill)


def _land(shades: Shades) -> str:
    far, middle, near = shades
    return (
        _woods(_FAR, far)
        + _hill(_FAR, 222, far)
        + _hill(_MIDDLE, 260, middle)
        + _hill(_NEAR, HEIGHT, near)
    )


def _specks(count: int, top: float, foot: float, radius: float, colour: str) -> str:
    luck = random.Random(count)
    places = [complex(luck.uniform(0, WIDTH), luck.uniform(top, foot)) for _ in range(count)]
    return dots(places, radius, colour)


def _road(x: float, y: float) -> str:
    """Winds from the foot of the picture to (x, y)."""
    outline = "M-8 0C-50 16 30 22-30 44C-60 56-84 66-92 90H0C-6 60 76 44 22 22C0 14 0 8 10 0Z"
    return put(x, y, shape(outline, _ROAD))


def _clouds(fill: str) -> str:
    return copies(nature.cloud(fill), "96 128 1, 560 112 -1.2, 730 138 .8")


def _ripples(places: str) -> str:
    return copies(line("M-14 0Q-7-4 0 0Q7-4 14 0", "#e4f6ff", 1.2), places)


def _village() -> str:
    def house(x: float, y: float, roof: str, size: float) -> str:
        smoke = put(12, -49, buildings.smoke(), size=0.8)
        return put(x, y, nature.shadow(29), buildings.izba(roof), smoke, size=size)

    pales = "".join(f"M{x} 246v-17" for x in range(384, 470, 9)) + "M380 236H470"
    return (
        _sky("#58b0e8", "#ffd898")
        + _clouds("#ffffff/.6")
        + _land(_MEADOW)
        + _road(400, 210)
        + house(470, 212, TEAL, 1.1)
        + house(640, 226, RED, 1.3)
        + house(170, 228, _BLUE, 1.4)
        + house(290, 244, RED, 2.1)
        + put(90, 4, line(pales, "#f0be68", 3))
        + copies(nature.birch(SPRING), "70 250 1.4, 566 226 -1.1, 750 250 1.3")
        + copies(nature.sheaf(), "120 268 1.3, 150 276 1.5, 680 274 1.5")
        + _specks(50, 258, 296, 1.4, PALE_GOLD)
    )


def _birch_wood() -> str:
    return (
        _sky("#78d0c0", "#f4f8b0")
        + _land(("#6cb878", "#98cc50", "#58a040"))
        + _road(380, 210)
        + copies(nature.birch(SPRING), "130 222 1.1, 330 212 -1, 560 222 1.2, 690 218 -1.1")
        + copies(nature.birch(AUTUMN), "440 216 1.1, 250 250 1.9, 620 256 -1.7")
        + copies(nature.birch(SPRING), "60 268 -1.9, 490 262 2, 756 272 1.9")
        + copies(nature.toadstool(), "212 258 1.7, 228 264 1.2, 530 270 1.7, 100 278 1.5")
        + copies(nature.bush(SPRING, RED), "168 250 1.5, 690 262 1.4")
        + _specks(50, 258, 296, 1.4, IVORY)
    )


def _river_mill() -> str:
    river = "M470 207C380 222 372 236 330 250C270 268 220 274 190 300H520C470 270 440 240 510 210Z"
    return (
        _sky("#48a8f0", "#d0f0ff")
        + _clouds("#ffffff/.7")
        + _land(("#5cae8c", "#d8c050", "#58a848"))
        + shape(river, linear(0, 206, 0, 300, "#a0e0ff", "#3c94e8"))
        + put(300, 238, buildings.mill(), size=2.1)
        + put(448, 226, buildings.bridge(), size=1.3)
        + _ripples("330 274 1.2, 420 262 1, 270 290 1.3, 440 288 1.3")
        + copies(nature.sheaf(), "90 232 1.3, 130 226 1.1, 166 236 1.4, 570 232 1.3, 610 226 1")
        + copies(nature.reeds(), "200 286 1.8, 484 266 1.6, 520 290 2")
        + copies(nature.birch(SPRING), "36 256 1.4, 700 246 -1.5")
    )


def _bunting(curve: str) -> str:
    colours = (RED, GOLD, TEAL, IVORY)
    flags = (
        put(at.real, at.imag, shape("M-5 0H5L0 12Z", colours[n % 4]))
        for n, (at, _) in enumerate(trace(curve, 18)[1:-1])
    )
    return line(curve, IVORY, 1) + "".join(flags)


def _fair() -> str:
    pony = put(0, 0, creatures.horse(IVORY, GOLD, TEAL), size=0.36)
    return (
        _sky("#e070b0", "#ffd080")
        + _land(("#b0789c", "#e0b060", "#b88848"))
        + _bunting("M0 120C100 160 230 160 330 104")
        + _bunting("M330 104C420 160 540 164 620 140")
        + put(150, 236, buildings.tent(_BLUE), size=1.7)
        + put(490, 230, buildings.tent(TEAL), size=1.5)
        + put(620, 244, buildings.tent(RED), size=1.9)
        + put(40, 222, buildings.tent(RED), size=1.1)
        + put(744, 222, buildings.tent(_BLUE), size=1.2)
        + put(330, 250, nature.shadow(42), buildings.carousel(pony), size=1.85)
        + _specks(40, 256, 296, 1.5, RED)
        + _specks(41, 256, 296, 1.5, IVORY)
    )


def _hut() -> str:
    return (
        _sky("#7040c8", "#b088e8")
        + put(500, 116, nature.moon(), size=1.3)
        + _land(("#543c98", "#2c7060", "#1c5444"))
        + glow(330, 176, 110, "#c8ff80", 0.75)
        + copies(nature.fir(PINE), "210 226 1.8, 450 224 1.6, 600 228 2, 690 236 1.7")
        + copies(nature.fir(PINE), "50 270 3.2, 136 250 2.4, 540 264 2.4, 764 276 3.2")
        + put(330, 250, nature.shadow(26), buildings.hut(), size=1.75)
        + copies(nature.toadstool(), "250 258 2, 270 266 1.4, 420 258 2.2, 640 276 2")
        + _specks(26, 150, 280, 1.5, "#e8ff98")
    )


def _lake() -> str:
    return (
        _sky("#4070e0", "#b0d8ff")
        + _specks(34, 70, 160, 1, "#ffffff")
        + put(420, 116, nature.moon(), size=1.4)
        + _woods(_FAR, "#3c6cb0")
        + _hill(_FAR, 222, "#3c6cb0")
        + box((0, 198, WIDTH, 102), 0, linear(0, 198, 0, 300, "#88ccff", "#2c74d8"))
        + line("M402 206h34M410 213h24M404 221h22M414 230h16M412 240h9", PALE_GOLD, 1.8)
        + _ripples("90 222 1, 170 270 1.4, 560 214 .8, 610 280 1.4, 700 232 1, 400 282 1.3")
        + copies(creatures.swan(), "170 226 1, 300 244 2.6, 510 240 -2, 640 228 -1")
        + copies(nature.reeds(), "24 290 3.4, 70 300 2.6, 730 300 2.8, 776 288 3.4")
    )


def _frost_forest() -> str:
    flake = shape(star(6, 5, 1.6), "#ffffff")
    return (
        _sky("#4888e8", "#a8e0ff")
        + _land(("#6c98dc", "#c0dcff", "#f0f8ff"))
        + copies(nature.fir(SNOWY), "120 224 1.4, 250 218 1.3, 410 216 1.3, 560 222 1.5")
        + copies(nature.fir(SNOWY), "690 226 1.6, 196 252 2.2, 480 256 2.3, 626 262 2")
        + copies(nature.fir(SNOWY), "50 276 2.8, 330 258 3.4, 762 280 2.8")
        + copies(flake, "130 130 1.2, 250 112 1, 420 126 1.4, 540 104 1, 660 136 1.3")
        + _specks(60, 80, 240, 1.2, "#ffffff")
    )


def _copper_mountain() -> str:
    return (
        _sky("#20a898", "#90f0c8")
        + copies(nature.crag(), "40 216 1, 130 214 -.7, 560 216 .9, 660 214 -1.2, 760 214 .8")
        + _hill(_MIDDLE, 260, "#a86040")
        + _hill(_NEAR, HEIGHT, "#7c4434")
        + copies(nature.crag(), "232 240 -1.2, 432 240 1.15, 330 252 1.9")
        + shape("M306 252C302 196 358 196 354 252Z", "#062a22", INK)
        + glow(330, 232, 44, "#4cffb8", 0.9)
        + copies(nature.crystals(), "330 252 1.4, 220 258 1.8, 446 260 2, 90 274 2.4, 690 272 2.2")
        + _specks(40, 256, 296, 1.4, "#6cffc8")
    )


def _garden() -> str:
    return (
        _sky("#a03c78", "#ff9c50")
        + _land(("#88486c", "#3c8c50", "#246c44"))
        + glow(340, 140, 90, "#ffe070", 0.8)
        + copies(nature.apple_tree(), "60 232 1.3, 420 228 .8, 690 230 1.3")
        + copies(nature.apple_tree(), "170 258 2, 520 258 2.1, 770 268 1.8")
        + copies(nature.bush(SPRING, "#ff7a9c"), "256 256 1.6, 430 260 1.6, 620 262 1.8, 50 274 2")
        + put(366, 136, creatures.firebird(), size=1.55, turn=-4)
        + _specks(30, 100, 290, 1.3, PALE_GOLD)
    )


def _palace() -> str:
    def rocket(colour: str) -> str:
        return around(12, stroke("M0 -6C0 -12 0 -18 0 -24", 2.6, colour, 0.7)) + disc(0, 0, 2, GOLD)

    return (
        _sky("#6050d0", "#ffb868")
        + glow(340, 170, 150, "#ffe890", 0.8)
        + copies(rocket(PALE_GOLD), "130 124 1.1, 660 128 .9")
        + copies(rocket(BRIGHT_RED), "60 148 .6, 540 112 1.1")
        + _land(("#7868b0", "#4ca058", "#2c7c48"))
        + _road(340, 236)
        + put(340, 238, buildings.palace(), size=1.42)
        + copies(nature.apple_tree(), "150 246 1.2, 530 246 1.2, 670 240 1")
        + copies(nature.fir(PINE), "50 268 2, 756 270 2")
    )


def scenery() -> dict[str, str]:
    places = [_village, _birch_wood, _river_mill, _fair, _hut]
    places += [_lake, _frost_forest, _copper_mountain, _garden, _palace]
    return {
        f"chapter-{n}": re.sub(r'"#(\w{6})"', _at_dusk, document(WIDTH, HEIGHT, place()))
        for n, place in enumerate(places, 1)
    }
