"""Card backs, after three crafts. Mostly only the top few units show, so each has a bold border."""

from .brush import (
    around,
    beads,
    both,
    box,
    disc,
    document,
    dots,
    line,
    linear,
    points,
    put,
    radial,
    scallops,
    shape,
    stroke,
)
from .motifs import (
    AMBERS,
    BLACK,
    BLUES,
    BRIGHT_RED,
    COBALT,
    DARK_RED,
    GOLD,
    GOLDS,
    GREENS,
    PALE_GOLD,
    PINKS,
    REDS,
    SKY,
    berries,
    berry,
    blade,
    blossom,
    currant_leaf,
    daisy,
    grass,
    leaf,
    plume,
    rose,
    sprig,
    sprouts,
    strawberry,
    sunflower,
)

WIDTH, HEIGHT = 100, 138


def inset_card(by: float, fill: str, edge: str = "", width: float = 0.8) -> str:
    area = (by, by, WIDTH - 2 * by, HEIGHT - 2 * by)
    return box(area, max(7 - by, 2), fill, edge, width)


def round_the_edge(inset: float, across: int, down: int) -> list[complex]:
    """Points clockwise round a rectangle, with this many steps along each side."""
    wide, high = WIDTH - 2 * inset, HEIGHT - 2 * inset
    corner = complex(inset, inset)
    places = []
    for side, steps in ((wide, across), (high * 1j, down), (-wide, across), (-high * 1j, down)):
        places += [corner + side * step / steps for step in range(steps)]
        corner += side
    return places


def lace(inset: float, across: int, down: int, bulge: float) -> str:
    places = round_the_edge(inset, across, down)
    return scallops([*places, places[0]], bulge) + "Z"


def eyelets(inset: float, across: int, down: int, radius: float, fill: str) -> str:
    """A dot inside each scallop of the lace."""
    places = round_the_edge(inset, across, down)
    pairs = zip(places, places[1:] + places[:1], strict=True)
    return dots(((start + end) / 2 for start, end in pairs), radius, fill)


def two_way(*parts: str) -> str:
    """Parts drawn about the card's middle, and again upside down."""
    return put(WIDTH / 2, HEIGHT / 2, around(2, *parts))


def khokhloma() -> str:
    vine = "M-8 -8C-38 -10 -42 -48 -14 -52C8 -55 18 -34 4 -28"
    branch = "M-14 -52C0 -56 16 -57 28 -48"
    shoot = "M8 -8C22 -8 32 -14 31 -30"
    gilded = currant_leaf(GOLDS, DARK_RED)
    return document(
        WIDTH,
        HEIGHT,
        inset_card(0.4, linear(0, 0, 100, 138, PALE_GOLD, GOLD, PALE_GOLD, GOLD), "#4a2408"),
        inset_card(2.2, linear(0, 0, 0, 138, "#d6281f", "#ac161a")),
        shape(lace(9, 11, 16, 0.56), BLACK, GOLD, 0.9),
        dots(round_the_edge(4.6, 1, 1), 1.2, PALE_GOLD),
        eyelets(8.7, 11, 16, 1.1, GOLD),
        two_way(
            sprouts(vine, 8, blade(BRIGHT_RED), 0.4, 26, "r"),
            stroke(vine, 2.3, GOLD, 0.35),
            sprouts("M-8 -8C-38 -10 -42 -48 -14 -52", 7, blade(GOLD), 0.46, 16, "l"),
            sprig(branch, 3, GOLD, 0.4, "r"),
            sprig(shoot, 4, GOLD, 0.42),
            put(3, -28.5, gilded, turn=-64, size=1.08),
            put(-31, -50, berries(), turn=-45, size=0.8),
            put(29, -47, berries(), turn=130, size=0.95),
            put(31, -28, gilded, turn=-38, size=0.68),
            put(-18, -19, berries(), turn=-60, size=0.5),
            line("M22 -12Q23 -5 27 -3", GOLD, 0.8),
            put(31, 0, strawberry(), turn=130, size=0.66),
            put(12, -11, grass(GOLD), turn=-8, size=0.72),
            put(15, -45, berry(), size=0.24),
            put(34, -38, berry(), size=0.2),
        ),
        put(50, 69, sunflower(BLACK), size=1.6),
    )


def gzhel() -> str:
    leaves = (BLUES[2], COBALT, SKY)
    curl = "M3 -16C12 -26 30 -26 33 -40C35 -52 20 -54 20 -45"
    return document(
        WIDTH,
        HEIGHT,
        inset_card(0.4, "#ffffff", "#1a2a5c"),
        inset_card(2.2, linear(0, 0, 0, 138, "#2148b4", "#122c80")),
        shape(lace(10, 9, 13, 0.52), radial(50, 69, 75, "#ffffff", "#ffffff", "#d9e6fb")),
        dots(round_the_edge(4.8, 1, 1), 1.3, "#ffffff"),
        eyelets(9.8, 9, 13, 1.4, COBALT),
        two_way(
            both(
                sprig(curl, 6, COBALT, 0.42, "rl"),
                put(12, -8, leaf(leaves), turn=58, size=1.05),
                put(3, -31, leaf(leaves), turn=42, size=0.7),
                put(21, -44, blossom(BLUES[1], "#ffffff"), size=0.42),
            ),
            put(0, -40, plume(BLUES[1]), size=0.66),
            put(0, -32, rose(BLUES), size=0.95),
            put(30, 0, daisy(BLUES, BLUES), size=0.6),
        ),
        put(50, 69, rose(BLUES), size=2),
    )


def zhostovo() -> str:
    ground = "#0b2426"
    white = ("#7d8f9c", "#f2f4ee", "#ffffff")
    forget_me_not = blossom("#79b4f4", PALE_GOLD)
    ring = ((-13, -28, -28), (9, -30, 14), (20, -14, 62), (-20, -10, -80))
    return document(
        WIDTH,
        HEIGHT,
        inset_card(0.4, linear(0, 0, 100, 138, PALE_GOLD, GOLD, PALE_GOLD, GOLD), "#2c2008"),
        inset_card(2, "#12706c"),
        shape(lace(8.5, 10, 14, 0.5), radial(50, 69, 70, "#14403e", ground, "#07121a"), GOLD, 1),
        eyelets(8.5, 10, 14, 1.4, "#f2607c"),
        two_way(
            both(put(35.5, -54.5, plume(GOLD), turn=225, size=0.5)),
            sprig("M0 -30C4 -44 0 -51 -14 -52", 4, "#86bb4c", 0.3),
            *(put(x, y, leaf(GREENS), turn=turn, size=1.05) for x, y, turn in ring),
            put(-27, -28, forget_me_not, size=0.45),
            put(-32, -20, forget_me_not, size=0.36),
            put(2, -46, forget_me_not, size=0.4),
            put(24, -33, rose(REDS), size=0.6, turn=40),
        ),
        put(37, 44, rose(AMBERS), size=1.25, turn=-25),
        put(61, 43, daisy(white, AMBERS), size=1.1),
        put(38, 95, daisy(BLUES, AMBERS), size=1.1),
        put(63, 94, rose(REDS), size=1.35, turn=150),
        put(26, 70, daisy(white, AMBERS), size=0.85),
        put(74, 68, daisy(AMBERS, REDS), size=0.85),
        put(50, 69, rose(PINKS), size=2),
    )


def damask() -> str:
    """A pattern that repeats in both directions, woven faintly into the felt."""
    thread = "currentColor"
    medallion = around(4, put(0, -7, plume(thread), size=1.15)) + disc(0, 0, 3.6, thread)
    flower = put(0, 0, blossom(thread, "#000000", 8), size=0.8)
    centres = points("0 0, 128 0, 64 64, 0 128, 128 128")
    between = points("64 0, 0 64, 128 64, 64 128")
    return document(
        128,
        128,
        box((0, 0, 128, 128), 0, "#000000"),
        *(put(at.real, at.imag, medallion) for at in centres),
        *(put(at.real, at.imag, flower) for at in between),
        put(64, 64, around(4, beads("M13 -51C26 -38 38 -26 51 -13", 7, 1.5, thread))),
    )
