"""Trees, rocks and sky. Whatever grows stands on the origin."""

from .brush import (
    both,
    disc,
    dots,
    line,
    linear,
    oval,
    points,
    polar,
    put,
    radial,
    rosette,
    scallops,
    shape,
    stroke,
)
from .motifs import GOLD, INK, IVORY, PALE_GOLD, RED, Shades

PINE: Shades = ("#06241e", "#10503a", "#5f9a4c")
SNOWY: Shades = ("#1c3c78", "#4a84c4", "#ffffff")
SPRING: Shades = ("#2f6e2c", "#7fb83e", "#dcec7a")
AUTUMN: Shades = ("#96560e", "#e8a82c", "#ffe88c")
MALACHITE: Shades = ("#04523c", "#14b07c", "#a8ffd8")

_TIER = "M0-22Q5-8 17-2Q12 1 8-1Q4 3 0 0Q-4 3-8-1Q-12 1-17-2Q-5-8 0-22Z"
_CAP = "M0-22Q4-11 13-5Q8-3 6-7Q3-2 0-6Q-3-2-6-7Q-8-3-13-5Q-4-11 0-22Z"


def shadow(reach: float) -> str:
    return oval(0, 0, reach, 1.5 + reach / 9, "#041428/.3")


def fir(shades: Shades) -> str:
    dark, middle, light = shades
    tier = shape(_TIER, middle, dark, 0.8) + (
        shape(_CAP, light) if shades == SNOWY else shape("M0-21Q-4-8-14-3Q-3-5 0-21Z", light)
    )
    return (
        shadow(14)
        + shape("M-2 0V-8H2V0Z", "#3c1e0e")
        + "".join(put(0, y, tier, size=size) for y, size in ((-5, 1), (-17, 0.82), (-28, 0.62)))
    )


def far_fir(x: float, y: float, high: float) -> str:
    """Only an outline, so that a whole forest can be one path."""
    steps = points("2 4, -1 0, 2 3, -1 0, 2 4, -8 0, 2 -4, -1 0, 2 -3, -1 0")
    unit = high / 11
    moves = " ".join(f"{at.real * unit * 0.8:.1f} {at.imag * unit:.1f}" for at in steps)
    return f"M{x:.0f} {y - high:.0f}l{moves}Z"


def birch(shades: Shades) -> str:
    dark, middle, light = shades
    crown = scallops(points("-10 6, -11 -4, -6 -13, 2 -15, 9 -9, 11 0, 10 7"), 0.26)
    weeping = "Q10 13 7 18Q5 13 5 9Q4 17 0 22Q-3 16-3 9Q-4 14-8 17Q-10 12-10 6Z"
    tress = (
        shape(crown + weeping, linear(-5, -16, 5, 17, light, middle, middle), dark, 0.7)
        + line("M-4-7Q-8 0-7 9M1-5Q0 4 .6 13M5-7Q8 0 7.4 9", dark + "/.55", 0.7)
        + dots(points("-2 -10, -3 0, 4 1, 3 -11, -8 -5"), 1, light)
    )
    return (
        shadow(11)
        + put(0, -62, tress, size=1.15)
        + shape("M-3.4 0C0-18-3-38-.5-60H1C1-38 4-18 3.4 0Z", IVORY, INK, 0.6)
        + line("M0-32L-10-46M1-37L11-50", IVORY, 1.4)
        + line("M-2-5h2.4M1-11h2M-1.4-17h2M.6-23h1.6M-1.4-29h2M0-38h1M-1-45h1", INK, 1.3)
        + put(-13, -47, tress, turn=8, size=0.95)
        + put(13, -50, tress, turn=-8, size=0.95, flip=True)
        + put(0, -66, tress, size=0.72)
    )


def apple_tree() -> str:
    apples = [*(polar(16, 45 * n + 20) for n in range(8)), *(polar(6, 120 * n) for n in range(3))]
    return (
        shadow(13)
        + shape("M-6 0Q-1-6-2-24H2Q1-6 6 0Z", "#a8642a", INK, 0.7)
        + put(
            0,
            -38,
            shape(
                rosette(11, 21, 0.42), radial(-5, -8, 32, "#62b85a", "#1f7a48", "#0c4030"), GOLD, 1
            ),
            dots(apples, 3.4, "#8a3c0c"),
            dots(apples, 2.9, "#ffc63a"),
            dots((at - 0.8 - 0.9j for at in apples), 1, "#fffbe0"),
        )
    )


def bush(shades: Shades, fruit: str) -> str:
    dark, middle, light = shades
    crown = scallops(points("-15 0, -13 -8, -5 -13, 5 -13, 13 -8, 15 0"), 0.45) + "Z"
    return (
        shape(crown, middle, dark, 0.8)
        + line("M-14-8Q-12-15-5-13Q0-18 5-13", light, 1.1)
        + dots(points("-9 -4, -5 -9, -1 -4, 4 -10, 8 -5"), 1.4, fruit)
    )


def sheaf() -> str:
    return (
        shape("M-7 0L-2.5-10L-9-19Q0-26 9-19L2.5-10L7 0Z", GOLD, "#7a4410", 0.7)
        + line("M-3-1L-1-10L-4-20M3-1L1-10L4-20M0 0V-21", "#b97a1a", 0.6)
        + line("M-2.6-10H2.6", RED, 1.8)
    )


def crystals() -> str:
    dark, middle, light = MALACHITE
    prism = (
        shape("M-3 0L-5-17L0-25L5-17L3 0Z", middle, "#03281e", 0.7)
        + shape("M-2.6 0L-4.5-17L0-24L-.5-16Z", light)
        + shape("M2.6 0L4.5-17L1.5-15L1 0Z", dark)
    )
    return both(put(3, 0, prism, turn=32, size=0.7)) + prism


def crag() -> str:
    """Stepped like the hills of an icon, with light on each ledge."""
    return (
        shape(
            "M-44 0L-35-22L-28-25L-22-50L-14-54L-8-80L3-92L12-76L16-56L24-50L28-28L36-23L45 0Z",
            linear(0, -92, 0, 0, "#ffc484", "#e07c3c", "#a8482a"),
            INK,
        )
        + shape("M3-92L12-76L16-56L24-50L28-28L36-23L45 0H12L16-22L6-34L9-52L1-62Z", "#4a1428/.5")
        + shape(
            "M-22-50L-14-54L-2-52L-10-47ZM-35-22L-28-25L-13-24L-22-19ZM-8-80L3-92L1-77Z"
            "M16-56L24-50L12-48ZM28-28L36-23L21-21Z",
            "#ffe6b4",
        )
        + line("M-10-47L-14-30M-22-19L-26-3M-2-52L-4-38M1-77L-3-60", "#8a3418", 0.8)
        + stroke("M-31 -4C-22 -14 -18 -30 -5 -32", 2.6, MALACHITE[1])
        + stroke("M-5 -32C8 -34 4 -50 12 -66", 2.2, MALACHITE[1])
    )


def toadstool() -> str:
    return (
        shape("M-2 0L-1.4-6H1.4L2 0Z", IVORY)
        + shape("M-6-5C-6-13 6-13 6-5Z", RED, INK, 0.5)
        + dots(points("-3 -7, 0.4 -9, 3.2 -6.8"), 0.9, IVORY)
    )


def cloud(fill: str) -> str:
    """The long, curled cloud of a lacquer box."""
    outline = "M-52 0Q-36-1-30-5C-30-14-18-16-14-11C-12-24 8-24 10-12C16-17 27-13 27-5"
    outline += "Q36-1 54 0Q0 7-52 0Z"
    curls = "M-14-11C-10-4-20-1-21-6M10-12C11-3-2-2-2-9Q0-13 3-10M27-5Q24 0 18-2"
    return shape(outline, fill, GOLD + "/.75", 0.8) + line(curls, GOLD + "/.75", 0.8)


def moon() -> str:
    return (
        disc(0, 0, 27, "#cfe0ff/.07")
        + disc(0, 0, 21, "#cfe0ff/.08")
        + shape("M5-16A16.5 16.5 0 1 0 14 9A14 14 0 0 1 5-16Z", PALE_GOLD, GOLD, 0.7)
    )


def reeds() -> str:
    return (
        stroke("M0 0C-1 -6 -3 -10 -8 -13", 2, SPRING[1])
        + stroke("M1 0C2 -5 5 -9 9 -11", 2, SPRING[1])
        + line("M0 0L-1-16M1 0L4-13", SPRING[2], 0.7)
        + line("M-1-15v-5M4-12l.8-4", "#8a4a1e", 2.4)
    )
