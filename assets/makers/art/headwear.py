"""Crowns, kokoshniks and caps, drawn to sit on the face in features.py."""

from .brush import (
    beads,
    both,
    disc,
    dots,
    line,
    linear,
    points,
    polar,
    polygon,
    put,
    radial,
    scallops,
    shape,
    star,
    stroke,
    symmetric,
    trace,
)
from .motifs import (
    COBALT,
    DARK_GOLD,
    DARK_RED,
    GOLD,
    GREEN,
    INK,
    IVORY,
    PALE_GOLD,
    PINKS,
    RED,
    SKY,
    blade,
    blossom,
    pip,
    plume,
    rose,
)

GILT = linear(-26, 0, 26, 0, GOLD, PALE_GOLD, GOLD, DARK_GOLD)
TEAL = "#0f8a92"
NAVY = "#1b2558"
_BRIM = "M-25 37.5C-12 32 12 32 25 37.5"


def fur_brim(colour: str, flecks: str) -> str:
    top = [place - 5j for place, _ in trace(_BRIM, 10)]
    bottom = [place + 4.5j for place, _ in trace(_BRIM, 10)][::-1]
    tufts = "".join(f"M{at.real:.1f} {at.imag - 2:.1f}v3" for at, _ in trace(_BRIM, 8))
    return shape(scallops([*top, *bottom, top[0]], 0.28), colour, INK, 0.8) + line(
        tufts, flecks, 1.3
    )


def circlet(gem: str) -> str:
    return (
        shape("M-25 33Q0 25 25 33L24 42Q0 35-24 42Z", GILT, INK)
        + beads("M-19 36C-8 33 8 33 19 36", 5, 2.2, gem)
        + beads("M-14.3 34.9C-6 33.3 6 33.3 14.3 34.9", 4, 1.1, "#ffffff")
    )


def domed_crown() -> str:
    return (
        shape("M-1.4 0H1.4V2.6H4V5.2H1.4V10H-1.4V5.2H-4V2.6H-1.4Z", GOLD, INK, 0.7)
        + shape(symmetric("M0 9C8 12 23 15 24 35"), GILT, INK)
        + both(
            shape("M5 14C12 16 20 21 20.5 33H12Q12 21 5 14Z", RED),
            beads("M3 13C8 18 10 24 10 29", 5, 0.9, IVORY),
        )
        + put(0, 22.5, pip("hearts", 11, RED, DARK_RED, 0.5))
        + fur_brim("#ffffff", INK)
    )


def spiked_crown() -> str:
    outline = (
        "M-24 36L-30 14Q-21 25-18 23Q-15 20-15 9Q-10 21-7 19Q-3 16 0 4Q3 16 7 19Q10 21 15 9"
        "Q15 20 18 23Q21 25 30 14L24 36Z"
    )
    tips = points("-30 13, -15 8, 0 3.5, 15 8, 30 13")
    return (
        shape("M-23 32C-24 8 24 8 23 32Z", TEAL, INK)
        + shape(outline, GILT, INK)
        + dots(tips, 3, INK)
        + dots(tips, 2.3, IVORY)
        + put(0, 22, pip("diamonds", 12, RED))
        + circlet(TEAL)
    )


def trefoil_crown() -> str:
    trefoil = pip("clubs", 17, GOLD, INK, 0.8) + disc(0, 0.4, 1.9, RED)
    return (
        shape("M-24 34C-28 4 28 4 24 34Z", radial(-5, 15, 26, "#3fa05a", GREEN, "#134a2a"), INK)
        + both(put(20, 23.5, trefoil, turn=20, size=0.9))
        + put(0, 16.5, trefoil, size=1.45)
        + circlet(RED)
    )


def tiered_crown() -> str:
    tiers = ""
    for half, base, count in ((14, 19, 3), (24, 28, 5)):
        row = [complex(half * (2 * n / count - 1), base) for n in range(count + 1)]
        tiers += shape(scallops(row, 0.95) + f"L{half + 1} 36H{-half - 1}Z", GILT, INK, 0.8)
        tiers += dots((at + half / count - 2.4j for at in row[:-1]), 1.8, COBALT)
    return (
        shape(symmetric("M0 8C6 14 21 16 23 34"), NAVY, INK)
        + put(0, 6, pip("spades", 12, GOLD, INK, 0.7))
        + tiers
        + fur_brim("#eef2fa", NAVY)
    )


def kokoshnik(half: str, field: str, trim: str, pearls: int) -> str:
    return (
        shape(symmetric(half), field, INK, 4.6)
        + shape(symmetric(half), field, trim, 3.2)
        + both(beads(half, pearls, 1.05, "#ffffff"))
    )


def pearl_net() -> str:
    """The band over a queen's brow, and the strings that hang by her cheeks."""
    arc = "M-23.5 52C-22 24 22 24 23.5 52"
    strings = ("M24 55C24.5 60 24.5 65 24 69", "M28 56C29 60 29 63 29 66")
    return (
        line(arc, INK, 5.4)
        + line(arc, GOLD, 4.2)
        + beads(arc, 17, 1.4, "#ffffff")
        + both(*(beads(s, 5, 1.9, DARK_GOLD) + beads(s, 5, 1.45, "#ffffff") for s in strings))
    )


def onion_kokoshnik() -> str:
    half = "M0 2.5C9 14 38 14 38 41C38 51 32 57 24 60"
    flower = blossom(IVORY, GOLD)
    return (
        kokoshnik(half, radial(0, 50, 48, DARK_RED, DARK_RED, RED, "#e8402c"), GOLD, 15)
        + both(
            put(9, 27, blade(GOLD), turn=30, size=0.55),
            put(28, 40, blade(GOLD), turn=140, size=0.5),
            put(29, 39, blade(GOLD), turn=10, size=0.4, flip=True),
            put(23, 29.5, flower, size=0.5),
        )
        + put(0, 20.5, pip("hearts", 14, PALE_GOLD, GOLD, 1))
    )


def sun_kokoshnik() -> str:
    rays = [polar(39 if n % 2 else 47, 13.5 * n) + 49j for n in range(-8, 9)]
    rays = [complex(at.real * 0.88, at.imag) for at in rays]
    gem = pip("diamonds", 8, PALE_GOLD)
    return (
        shape(
            polygon(rays), radial(0, 49, 47, DARK_GOLD, DARK_GOLD, DARK_GOLD, GOLD, PALE_GOLD), INK
        )
        + dots(rays[::2], 2.3, INK)
        + dots(rays[::2], 1.7, RED)
        + shape("M-30 60C-46-1 46-1 30 60Z", TEAL, INK, 0.6)
        + both(
            *(
                put(at.real, at.imag + 49, gem, turn=turn)
                for turn in (27, 54, 81)
                for at in [polar(28.5, turn)]
            )
        )
        + put(0, 19, pip("diamonds", 18, RED, PALE_GOLD, 1.2))
    )


def scalloped_kokoshnik() -> str:
    rim = [place for place, _ in trace("M-27 61C-52 34 -26 7 0 7C26 7 52 34 27 61", 12)]
    return (
        shape(scallops(rim, 0.5) + "Z", GILT, INK)
        + beads("M-31 55.5C-48 31 -24 7 0 7C24 7 48 31 31 55.5", 11, 1.6, RED)
        + shape(
            "M-25 60C-46 35-24 10.5 0 10.5C24 10.5 46 35 25 60Z",
            radial(0, 48, 40, "#134a2a", "#134a2a", "#2f8c4a"),
            INK,
            0.6,
        )
        + both(
            put(16.5, 24.5, blossom(IVORY, GOLD, 8), size=0.55),
            put(27, 37, blossom("#f4502f", PALE_GOLD), size=0.45),
        )
        + put(0, 20.5, pip("clubs", 14, PALE_GOLD))
    )


def frost_kokoshnik() -> str:
    half = (
        "M0 2.5C4 10 10 15 15 17C20 17 25 15 29 12C28 20 29 26 31 30C33 33 37 35 40 36"
        "C34 43 33 53 24 60"
    )
    flake = shape(star(8, 5, 1.9), "#ffffff")
    return (
        kokoshnik(half, radial(0, 50, 44, NAVY, NAVY, "#3563c9"), SKY, 19)
        + both(
            put(21, 26, flake),
            put(29, 41, flake, size=0.7),
            put(9, 29, plume(SKY), turn=25, size=0.36),
        )
        + put(0, 20, pip("spades", 13, "#ffffff"))
    )


def peaked_cap() -> str:
    cap = (
        shape(
            "M-22 33C-36 22-22 10 2 10C26 10 35 22 22 33Z",
            radial(-8, 14, 36, "#ee4a34", RED, DARK_RED),
            INK,
        )
        + line("M-25 22Q0 30 26 22", DARK_RED, 0.8)
        + shape("M-23 29Q0 25 23 29V37H-23Z", "#2a1a1c", INK)
        + beads("M-20 32C-8 30.5 8 30.5 20 32", 11, 1, GOLD)
        + shape("M-24 37Q0 31 24 37C14 44-14 44-24 37Z", "#1a1214", INK)
        + stroke("M-16 37.5C-10 39.5 -4 40 3 39.5", 1.3, "#ffffff/.6")
        + put(0, 20, pip("hearts", 9, PALE_GOLD))
        + put(22, 24, plume(GREEN), turn=35, size=0.7)
        + put(22, 27, rose(PINKS), size=0.85)
    )
    return put(0, 36, put(0, -36, cap), turn=-7)


def drooping_cap() -> str:
    return (
        shape(
            "M22 34C22 14 10 4-6 5C-20 6-32 14-35 28Q-28 22-20 21L-23 34Z",
            linear(-20, 4, 20, 34, "#2fb5b8", TEAL, "#0a5a66"),
            INK,
        )
        + stroke("M-21 22C-18 18 -14 15 -9 14", 1.4, "#0a4a54")
        + shape("M-35 29C-41 34-40 39-40 42H-31C-30 38-30 33-35 29Z", GOLD, INK, 0.7)
        + disc(-35, 29, 2.6, RED, INK, 0.7)
        + put(3, 19, pip("diamonds", 14, PALE_GOLD), turn=6)
        + fur_brim("#8a5228", "#c99560")
    )


def feathered_cap() -> str:
    return (
        shape(
            "M14 30C12 14 24 4 38 2C36 7 37 9 33 11L35 12C32 17 31 18 27 19L29 21Q23 29 14 30Z",
            linear(14, 30, 38, 2, RED, "#f58a1f"),
            INK,
            0.7,
        )
        + line("M16 29Q21 13 33 6", PALE_GOLD, 0.8)
        + shape(
            "M-23 36C-20 22-12 8-3 3Q1 1 4 4C12 12 20 24 23 36Z",
            linear(-20, 0, 20, 0, GREEN, "#48a55c", GREEN, "#134a2a"),
            INK,
        )
        + both(
            shape("M0 38Q3 32 5 28Q16 29 30 23Q29 35 24 43Q12 38 0 38Z", RED, INK, 0.8),
            line("M2.5 35.5L6 29.5Q16 30.5 28 25.5", GOLD, 1.4),
            beads("M8 34.3C13 34.3 18 35 23 34.5", 4, 1.2, PALE_GOLD),
        )
        + put(0, 19, pip("clubs", 13, PALE_GOLD))
    )


def ushanka() -> str:
    fur = linear(0, 18, 0, 72, "#f2f4f8", "#b9c1d2")
    flap = scallops(
        points("21 34, 30 36, 33 45, 34 54, 33 63, 28 70, 22 64, 22 53, 21 43, 21 34"), 0.25
    )
    front = scallops(
        points(
            "-24 40, -25 31, -21 23, -11 21, 0 20.5, 11 21, 21 23, 25 31, 24 40,"
            " 12 39, 0 38.5, -12 39, -24 40"
        ),
        0.22,
    )
    return (
        shape("M-26 36C-30 0 30 0 26 36Z", radial(-6, 12, 30, "#3f6cd0", NAVY), INK)
        + line("M0 9V22M-11 11Q-15 16-16 22M11 11Q15 16 16 22", NAVY, 0.8)
        + both(
            line("M28 70Q30 75 27 79", INK, 0.9),
            shape(flap, fur, INK, 0.8),
            line("M27 45v3M29 53v3M27 61v3", "#7d879e", 1),
        )
        + shape(front, fur, INK, 0.8)
        + both(line("M12 26v3M17 31v3M20 26v2M10 33v2", "#9aa3b8", 1))
        + put(0, 29.5, pip("spades", 13, NAVY))
    )
