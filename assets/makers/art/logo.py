"""The game's name in capitals after old Slavonic lettering: beaded stems and a broad nib."""

from .brush import document, linear, pen, put, shape
from .motifs import DARK_GOLD, DARK_RED, GOLD, PALE_GOLD

_STEM = (
    "M-15 0H15V3Q7.5 4 7.5 15V42L13 50L7.5 58V85Q7.5 96 15 97V100"
    "H-15V97Q-7.5 96-7.5 85V58L-13 50L-7.5 42V15Q-7.5 4-15 3Z"
)


def _pen(curve: str) -> str:
    return pen(curve, 8.2, 2.9)


def _letters() -> dict[str, tuple[float, tuple[float, ...], tuple[str, ...]]]:
    """Each letter, a hundred units tall: its width, where its stems stand, and its other outlines.

    "r" is the R without the long tail.
    """
    bowl = _pen("M15 3C40 1 54 8 54 26C54 44 38 52 18 53")
    foot = "M15 94.5H36Q52 94 55 72H59L57 100H15Z"
    return {
        "R": (
            72,
            (15,),
            (
                bowl,
                "M26 52L40 49C56 70 62 112 112 116Q128 117 138 110C130 128 100 128 82 120"
                "C50 106 44 72 26 52Z",
            ),
        ),
        "U": (
            74,
            (59,),
            (
                _pen("M15 10C15 30 15 50 15 68C15 104 44 104 57 78"),
                "M0 0H30V3Q23 4 23.2 15H6.8Q7 4 0 3Z",
            ),
        ),
        "S": (
            56,
            (),
            (
                "M49 0H53V32H49C46 14 38 5.5 28 5.5C20 5.5 15 11 15 19C15 42 56 38 56 73"
                "C56 91 45 102 29 102Q18 102 10 94Q7 95 6 100H2V64H6C9 84 18 96 29 96"
                "C38 96 43 90 43 81C43 56 2 60 2 25C2 9 12 -1 27 -1Q37 -1 45 6Q48 5 49 0Z",
            ),
        ),
        "I": (30, (15,), ()),
        "A": (
            72,
            (57,),
            (
                _pen("M56 3C24 2 22 36 18 64C16 82 14 97 -2 97"),
                "M20 55Q35 66 52 55V61Q35 72 19 61Z",
            ),
        ),
        "N": (76, (15, 61), ("M18 6L20 2C34 18 44 40 57 62V80C44 56 34 36 18 18Z",)),
        "O": (
            66,
            (),
            (
                "M33-4C54 8 66 28 66 50C66 72 54 92 33 104C12 92 0 72 0 50C0 28 12 8 33-4ZM33 5"
                "C22 15 16.5 30 16.5 50C16.5 70 22 85 33 95C44 85 49.5 70 49.5 50"
                "C49.5 30 44 15 33 5Z",
                "M33 40L39 50L33 60L27 50Z",
            ),
        ),
        "L": (59, (15,), (foot,)),
        "T": (66, (33,), ("M1 0H65L66 32H62Q59 6 46 5.5H20Q7 6 4 32H0Z",)),
        "r": (70, (15,), (bowl, "M25 52L41 49C52 62 56 92 71 97V100H56C44 92 40 66 25 52Z")),
        "E": (
            60,
            (15,),
            (
                foot,
                "M15 0H55L56 26H52Q49 6 36 5.5H15Z",
                "M20 47.5H34Q42 47 44 37H47V63H44Q42 53 34 52.5H20Z",
            ),
        ),
    }


def logo() -> str:
    letters = _letters()
    placed = []
    x = 12.0
    for word in ("RUSSIAN", "SOLITAIrE"):
        for at, letter in enumerate(word):
            width, stems, outlines = letters[letter]
            size = 1.0 if at else 1.36
            top = 44 if at else 14
            placed += [(x + stem * size, top, size, _STEM) for stem in stems]
            placed += [(x, top, size, outline) for outline in outlines]
            x += width * size + (-3 if word[at : at + 2] == "LT" else 9)
        x += 34
    gilt = linear(0, 0, 0, 104, "#fff6cf", PALE_GOLD, GOLD, "#e09a26", GOLD)
    # Each coat covers every letter before the next, so that joined strokes show no seam.
    coats = (
        (5, "#1c0606/.9", "#1c0606", 8),
        (0, DARK_RED, DARK_RED, 7),
        (1.6, DARK_GOLD, DARK_GOLD, 1),
        (0, gilt, "", 0),
    )
    parts = [
        put(left, top + drop, shape(outline, fill, edge, width), size=size)
        for drop, fill, edge, width in coats
        for left, top, size, outline in placed
    ]
    return document(round(x - 32), 198, *parts)
