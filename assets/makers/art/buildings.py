"""Houses of the tales. Each stands on the origin."""

from .brush import (
    around,
    beads,
    both,
    box,
    disc,
    dots,
    line,
    linear,
    oval,
    points,
    put,
    scallops,
    shape,
    stroke,
    symmetric,
)
from .headwear import TEAL
from .motifs import (
    BRIGHT_RED,
    DARK_GOLD,
    DARK_RED,
    GOLD,
    GOLDS,
    INK,
    IVORY,
    PALE_GOLD,
    RED,
    Shades,
)

_LOGS = linear(-22, 0, 22, 0, "#dc9a48", "#b86e2c", "#84451c")
_STONE = linear(-14, 0, 14, 0, "#ffffff", IVORY, "#dcb98e")
_LAMP = "#ffe27a"
_SCARLET: Shades = (DARK_RED, RED, "#ff7a50")
_JADE: Shades = ("#085058", TEAL, "#5fdcc4")
_AZURE: Shades = ("#16307c", "#2c62d0", "#86b8ff")


def _window(frame: str) -> str:
    return (
        shape("M-6 5.5V-5.5L0-10L6-5.5V5.5L0 7.5Z", frame, INK, 0.5)
        + box((-3.4, -4.4, 6.8, 8.6), 0.6, _LAMP)
        + line("M0-1.5V4M-3.2-1.5H3.2", "#8a4a1e", 0.7)
    )


def _arch(x: float, y: float, wide: float, high: float, fill: str = _LAMP) -> str:
    half = wide / 2
    outline = f"M{x - half:g} {y:g}v{half - high:g}a{half:g} {half:g} 0 0 1 {wide:g} 0V{y:g}Z"
    return shape(outline, fill, INK, 0.6)


def _pennant(colour: str) -> str:
    return line("M0 0V-13", PALE_GOLD, 0.9) + shape(
        "M0-13C5-15 7-10 14-12C9-6 5-9 0-7Z", colour, INK, 0.4
    )


def izba(roof: str, frame: str = IVORY) -> str:
    """A log house, with a horse's head on its ridge."""
    return (
        box((9, -48, 6, 16), 0, "#b5442a", INK, 0.7)
        + shape("M-20 0V-27L0-47L20-27V0Z", _LOGS, INK)
        + line("M-20-5H20M-20-10H20M-20-15H20M-20-20H20M-20-25H20", "#6a3414", 0.7)
        + shape("M-20-26L0-47L20-26Z", "#f0be68", INK, 0.6)
        + both(
            dots((20 - 2.6j - 5j * n for n in range(5)), 2.9, INK),
            dots((20 - 2.6j - 5j * n for n in range(5)), 2.2, "#f0be68"),
            put(8.5, -12, _window(frame)),
            beads("M23 -20C16 -27 9 -34 3 -40", 8, 1.5, IVORY),
            shape("M0-52L28-24L25-20.5L0-45Z", roof, INK, 0.7),
        )
        + _arch(0, -28, 6, 8)
        + shape("M-2-49C-3-57 1-60 4-58L7-54L5-53L2.5-55L2-49Z", GOLD, INK, 0.5)
    )


def smoke() -> str:
    return stroke("M0 0C-6 -8 8 -10 6 -18C4 -25 -6 -22 -2 -17", 3.4, "#ffffff/.6", 0.6)


def mill() -> str:
    paddle = box((-3, -23, 6, 7), 0.5, "#f0be68", INK, 0.6) + line("M0 0V-17", "#f0be68", 1.6)
    wheel = (
        disc(0, 0, 17, "#2a1408/.55", INK, 5)
        + around(10, paddle)
        + disc(0, 0, 17, "none", "#c47c34", 3.2)
        + disc(0, 0, 4, RED, INK, 0.7)
    )
    return (
        box((-33, -15, 44, 15), 1, "#b9b2a4", INK)
        + line("M-33-7H11M-23-15v8M-2-15v8M-27-7V0M5-7V0", "#6c665e", 0.7)
        + _arch(-12, 0, 10, 13, "#5a2c14")
        + put(-11, -15, izba(TEAL), size=1.05)
        + put(24, -15, wheel, size=0.95)
        + dots(
            points("17 7, 20 8, 23 7.5, 27 8, 30 6.5, 33 6, 36 4, 39 1, 42 4, 43 -3"),
            1.7,
            "#ffffff",
        )
    )


def _canopy(half: float, high: float, colour: str) -> str:
    """A striped cone with a scalloped hem."""
    gores = ""
    for n in range(7):
        left, right = half * (2 * n / 7 - 1), half * (2 * (n + 1) / 7 - 1)
        gores += shape(
            f"M0 {-high}Q{left * 0.3:.1f} {-high * 0.35:.1f} {left:.1f} 0"
            f"C{left:.1f} 7 {right:.1f} 7 {right:.1f} 0"
            f"Q{right * 0.3:.1f} {-high * 0.35:.1f} 0 {-high}Z",
            IVORY if n % 2 else colour,
            INK,
            0.6,
        )
    return gores + line(f"M{-half} 0H{half}", GOLD, 1.6) + put(0, -high, _pennant(GOLD))


def tent(colour: str) -> str:
    return (
        shape("M-17-22H17L19 0H-19Z", colour, INK, 0.7)
        + shape("M0-22Q3-7 11 0H-11Q-3-7 0-22Z", _LAMP, INK, 0.6)
        + put(0, -22, _canopy(21, 21, colour))
    )


def carousel(mount: str) -> str:
    return (
        box((-30, -38, 60, 33), 0, "#5c1420")
        + box((-5, -38, 10, 33), 0, GOLD, INK, 0.6)
        + both(line("M29-38V-5M16-38V-5", PALE_GOLD, 1.4))
        + put(-16, -9, mount)
        + put(17, -12, mount)
        + box((-35, -7, 70, 8), 3, RED, INK, 0.8)
        + beads("M-30 -3C-10 -3 10 -3 30 -3", 11, 1.4, PALE_GOLD)
        + put(0, -40, _canopy(38, 30, RED))
    )


def hut() -> str:
    """Baba Yaga's, in mid stride."""
    shins = "M-10-22L-15-13L-11-2M-19 1L-11-2L-2 1M-11-2L-9 3"
    shins += "M10-22L20-17L19-8M14-4L19-8L28-7M19-8l4 5"
    return (
        line(shins, INK, 4.6)
        + line(shins, GOLD, 3)
        + both(shape("M2-32C1-20 7-16 10-19L12-16L14-20C19-20 20-26 19-32Z", "#d8752a", INK, 0.7))
        + put(0, -27, izba("#6b3a9c", "#8fd06a"), put(12, -49, smoke(), size=0.8), turn=-7)
    )


def dome(shades: Shades) -> str:
    dark, middle, light = shades
    return (
        shape(
            symmetric("M0 -29C1 -21 13 -19 13 -9C13 -4 10 -1 7 0"),
            linear(-13, 0, 13, 0, middle, light, middle, dark),
            INK,
            0.7,
        )
        + both(line("M0-24C3-17 9-12 4 0", dark if shades == GOLDS else PALE_GOLD, 0.7))
        + disc(0, -30, 1.8, PALE_GOLD)
    )


def tower(high: float, top: str) -> str:
    return (
        box((-10, -high, 20, high), 0, _STONE, INK, 0.7)
        + both(_arch(4.2, 16 - high, 4.4, 9))
        + line(f"M-9 {21 - high}H9", RED, 1.6)
        + put(0, -high - 2, top)
        + shape(
            scallops([complex(x, 2 - high) for x in (-12, -4, 4, 12)], 0.9) + "Z", RED, INK, 0.6
        )
    )


def _spire(shades: Shades) -> str:
    dark, middle, light = shades
    return (
        shape("M-12 0L0-30L12 0Z", linear(-10, 0, 10, 0, light, middle, dark), INK, 0.7)
        + dots(points("0 -20, -2.5 -14, 2.5 -14, -5 -8, 0 -8, 5 -8"), 1, PALE_GOLD)
        + put(0, -29, _pennant(BRIGHT_RED), size=0.8)
    )


def _gable(fill: str) -> str:
    keel = symmetric("M0 -26C4 -19 19 -18 19 -6C19 -3 18 -1 17 0")
    return shape(keel, fill, INK, 3.2) + shape(keel, fill, GOLD, 2) + _arch(0, -3, 8, 12)


def terem() -> str:
    """The palace's hall under its domes."""
    return (
        both(put(25, 0, tower(66, dome(_AZURE))))
        + put(0, 0, tower(70, put(0, 0, dome(GOLDS), size=1.2)), size=1.12)
        + box((-36, -44, 72, 44), 0, linear(-36, 0, 36, 0, IVORY, "#ffffff", "#e6c79e"), INK, 0.7)
        + both(_arch(29, -28, 5, 10), _arch(20, -28, 5, 10), line("M0-43H36", RED, 2.4))
        + put(0, -38, _gable(RED))
    )


def palace() -> str:
    merlons = "".join(f"M{x} -19v-7l3 2.4l3-2.4v7Z" for x in range(18, 78, 9))
    brick = linear(0, -26, 0, 0, "#e8503a", "#a81e1c")
    return (
        both(put(51, 0, tower(46, dome(_JADE))))
        + terem()
        + both(
            shape(f"M0-20H80V0H0Z{merlons}", brick, INK, 0.6),
            beads("M20 -14C36 -14 52 -14 68 -14", 9, 1.1, PALE_GOLD),
            put(80, 2, tower(36, _spire(_SCARLET))),
        )
        + shape(symmetric("M0 -38C4 -31 17 -31 17 -18C17 -12 17 -6 17 1"), IVORY, INK, 0.7)
        + _arch(0, 1, 21, 27, linear(0, -26, 0, 0, GOLD, "#fff6c8"))
        + line("M0-26V0", DARK_GOLD, 0.8)
    )


def bridge() -> str:
    posts = "M-24 5v-11M-12 1v-11M0 0v-11M12 1v-11M24 5v-11M-24-4Q0-15 24-4"
    rail = line(posts, INK, 3.2) + line(posts, BRIGHT_RED, 1.8)
    return (
        oval(0, 10, 20, 5, "#04182c/.5")
        + put(0, -10, rail)
        + shape("M-27-5Q0-16 27-5V11Q0 0-27 11Z", "#e0a85a", INK, 0.8)
        + line("M-18-8V7M-9-10V5M0-10V5M9-10V5M18-8V7", "#8a4a1e", 0.7)
        + put(0, 6, rail)
    )
