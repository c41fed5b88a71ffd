"""Birds and beasts. Each faces right."""

from .brush import disc, dots, line, linear, oval, points, put, radial, shape, stroke
from .headwear import NAVY, TEAL
from .motifs import BRIGHT_RED, DARK_RED, GOLD, INK, PALE_GOLD, RED, SKY, plume

_EMBER = "#ff8a24"


def swan() -> str:
    """Afloat at the origin."""
    body = (
        "M-21-11C-12-6-4-8 6-6C12-8 5-16 6-24C7-33 18-32 18-24L16-22C15-27 10.5-27 11-22"
        "C12-16 19-11 17-4C15 2-10 3-15-2Z"
    )
    wing = "M8-5C6-14-6-13-13-22Q-14-17-11-14L-18-16Q-17-11-12-9L-16-8C-11-1 3 1 8-5Z"
    return (
        line("M-22 2Q0 6 22 1M-12 6Q0 8 12 6", "#d6f2ff/.7", 0.9)
        + shape(body, "#ffffff", NAVY, 0.6)
        + shape(wing, linear(0, -20, 0, 0, "#ffffff", "#ffffff", "#c4daf8"), NAVY, 0.6)
        + line("M-11-14Q-5-9 1-8M-12-9Q-6-5 0-5", SKY, 0.7)
        + shape("M18-25L22.5-19L16-22Z", BRIGHT_RED)
        + disc(15.2, -26.6, 0.8, INK)
        + shape("M9.5-30L8-35L11-33L12.4-37L14-33L17-35L15.5-30Z", GOLD)
    )


def firebird() -> str:
    """In flight, with its breast near the origin and its tail streaming to the left."""
    eye = (
        shape("M0 7C-8 2-6-6 0-12C6-6 8 2 0 7Z", radial(0, 0, 11, PALE_GOLD, GOLD, BRIGHT_RED))
        + oval(0, -0.5, 2.8, 3.8, TEAL)
        + disc(0, 0, 1.4, "#ffffff")
    )
    tail = ""
    for curve, turn in (
        ("M-10 6C-28 6 -34 -14 -50 -20", -62),
        ("M-10 6C-20 18 -14 34 -28 42", -125),
        ("M-10 6C-30 12 -44 -4 -64 -2", -92),
        ("M-10 6C-26 14 -30 34 -49 35", -100),
        ("M-10 6C-30 10 -42 22 -64 18", -82),
    ):
        tip = points(curve)[-1]
        tail += stroke(curve, 8, RED, 0.6) + stroke(curve, 4.6, _EMBER, 0.6)
        tail += line(curve, PALE_GOLD, 0.8) + put(tip.real, tip.imag, eye, turn=turn)
    feather = shape(
        "M0 0C-7-12-6-28 2-40C2-28 7-14 0 0Z",
        linear(0, 0, 0, -40, PALE_GOLD, GOLD, _EMBER, RED),
        DARK_RED,
        0.5,
    )
    wing = "".join(put(0, 0, feather, turn=-16 * n, size=1 - 0.09 * n) for n in range(5))
    body = (
        "M-15 6C-8-4 4-2 10-8C14-12 11-20 15-25C19-29 25-26 25-22L31-19.5L24-18"
        "C21-16 24-8 21-1C16 11-2 14-15 6Z"
    )
    return (
        tail
        + put(7, -2, wing, turn=4, size=0.8)
        + put(18, -25, plume(BRIGHT_RED), turn=-18, size=0.55)
        + shape(body, linear(22, -22, 0, 14, PALE_GOLD, GOLD, _EMBER, RED), DARK_RED, 0.6)
        + put(5, 3, wing, turn=-20)
        + put(5, 3, plume(PALE_GOLD), turn=-50, size=0.6)
        + dots(points("17 -11, 19 -7, 15 -5, 17 -1, 13 1, 12 5"), 0.8, "#fffbe0")
        + disc(20.5, -22.5, 1.2, INK)
    )


def horse(coat: str, mane: str, harness: str) -> str:
    """The proud horse of Gorodets, with a swan's neck and one hoof raised. Stands on the origin."""
    body = (
        "M-20-34C-12-38-4-32 2-36C4-44 2-56 12-60L15-65L17-59C22-56 24-50 28-44Q28-40 24-41"
        "L17-47C17-42 23-36 21-29L30-27Q32-26 31-23L26-13L22-14L27-23L16-22L13-12L14-3L17 0H11"
        "L9.5-12L9-21C2-19-4-21-9-23C-10-18-13-15-15-12L-11-3L-8 0H-14L-19-13L-18-18L-24-12L-24-3"
        "L-22 0H-27.5L-27-14C-23-20-27-29-20-34Z"
    )
    locks = ((12, -59, -62), (7, -55, -85), (5, -49, -98), (4, -43, -104))
    lock = shape("M0 0C-5-4-3-10 2-13C1-8 5-4 0 0Z", mane)
    return (
        stroke("M-21 -33C-34 -44 -38 -26 -33 -8", 7, mane, 0.45)
        + "".join(put(x, y, lock, turn=turn, size=0.9) for x, y, turn in locks)
        + shape(body, coat)
        + shape("M-12-36Q-4-32 3-37C6-22-13-20-12-36Z", harness, PALE_GOLD, 0.9)
        + line("M3-35Q12-28 20-32M17-56L18-47M22-43L25-47M22-43Q12-38 3-38", harness, 1.3)
        + dots(points("7 -32, 11.5 -30.5, 16 -30.5, -4.5 -29, -17 -31, -21 -28"), 1, PALE_GOLD)
        + disc(20, -52, 1, PALE_GOLD)
    )
