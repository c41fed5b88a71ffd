"""The thirteen ranks as the index shows them: bold, equally tall and equally wide.

A font would not do. Its Q hangs below the strip that shows of a covered card, and its 10 is twice
as wide as its 9, so the suits down a column would not line up.
"""

from .brush import disc, document, pen, put, shape

WIDTH, HEIGHT = 100, 100
_INK = "currentColor"


def _curve(curve: str, wide: float = 11.5) -> str:
    return shape(pen(curve, wide, 7.5), _INK)


def _solid(outline: str) -> str:
    return shape(outline, _INK)


def ranks() -> dict[str, str]:
    bowl = "M50 92.5C33 92.5 25 80 25 65C25 52 36 45.5 51 45.5C66 45.5 76 54 76 68"
    six = (
        _curve("M70 18C67 11 60 7.5 53 7.5C33 7.5 23.5 28 23.5 54C23.5 80 33 92.5 51 92.5")
        + _curve(bowl + "C76 83 66 92.5 49 92.5")
        + disc(71, 20, 11.5, _INK)
    )
    glyphs = {
        "ace": _solid(
            "M39 0H61L91 87H99V100H57V87H66L62 75H32L28 87H38V100H1V87H10ZM47 27L36.5 61H57.5Z"
        ),
        "2": _curve("M25 25C27 13 36 7.5 49 7.5C63 7.5 73 15 73 29C73 52 27 60 24.5 92")
        + _solid("M13.2 92L24 81H73L76 69H87L85 100H13Z")
        + disc(25, 28, 12.5, _INK),
        "3": _curve("M28 20C30 12 39 7.5 50 7.5C63 7.5 72 14 72 26C72 40 58 47 38 47")
        + _curve("M42 47C62 47 75 54 75 70C75 85 63 92.5 48 92.5C36 92.5 28 88 25.5 78")
        + disc(27, 22, 11.5, _INK)
        + disc(24.5, 76, 12.5, _INK),
        "4": _solid("M54 0H77V62H91V78H77V88H87V100H43V88H54V78H8V62ZM54 26L27 62H54Z"),
        "5": _solid("M22 0H81L78 19H37L35 45L36 53.5L18 51Z")
        + _curve(
            "M30 48C36 42 43 40 52 40C66 40 75 50 75 66C75 83 63 92.5 48 92.5C36 92.5 28 88 26 79"
        )
        + disc(24.5, 77, 12, _INK),
        "6": six,
        "7": _solid("M14 0H87V14C68 40 59 64 58 100H32C34 68 48 42 66 19H28L25 32H14Z"),
        "8": _curve(
            "M51 47C36 47 27 39 27 27C27 15 36 7.5 50 7.5C64 7.5 73 15 73 27C73 39 64 47 49 47",
            10.5,
        )
        + _curve(
            "M51 47C35 47 23.5 55 23.5 70C23.5 84 34 92.5 50 92.5C66 92.5 76.5 84 76.5 70"
            "C76.5 55 65 47 49 47"
        ),
        "9": put(100, 100, six, turn=180),
        "10": _solid("M14 0H29V100H9V25H0V12Q10 10 14 0Z")
        + _curve(
            "M70 7.5C54 7.5 48 24 48 50C48 76 54 92.5 69 92.5C84 92.5 90 76 90 50"
            "C90 24 84 7.5 68 7.5",
            10,
        ),
        "jack": _solid("M38 0H90V13H78V64H54V13H38Z")
        + _curve("M66 60C66 82 60 92.5 44 92.5C32 92.5 23 86 22 74", 12)
        + disc(23, 72, 13, _INK),
        "queen": _curve(
            "M49 7.5C28 7.5 16 23 16 47C16 71 28 86 48 86C68 86 80 71 80 47C80 23 68 7.5 47 7.5",
            12,
        )
        + _solid("M37 64Q52 52 64 67C76 83 84 88 99 85V96C72 106 62 96 54 80Q48 66 37 72Z"),
        "king": _solid(
            "M3 0H46V13H36V44L65 13H56V0H95V13H85L58 41L89 87H98V100H56V87H63L43 56L36 63V87H46"
            "V100H3V87H13V13H3Z"
        ),
    }
    return {name: document(WIDTH, HEIGHT, glyph) for name, glyph in glyphs.items()}
