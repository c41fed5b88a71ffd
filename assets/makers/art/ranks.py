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


def _letters(glyphs: dict[str, str]) -> dict[str, str]:
    """The initials of courts and Aces in other languages."""
    b = _solid(
        "M6 0H55C76 0 87 9 87 25C87 37 80 44 70 47C85 49 93 58 93 72C93 90 80 100 57 100H6V87H16"
        "V13H6ZM39 14V41H49C59 41 63 36 63 27C63 18 59 14 49 14ZM39 55V86H51C63 86 68 81 68 70"
        "C68 60 63 55 51 55Z"
    )
    return {
        "B": b,
        "D": _solid(
            "M4 0H48C79 0 96 18 96 50C96 82 79 100 48 100H4V87H14V13H4ZM37 14V86H46"
            "C63 86 71 75 71 50C71 25 63 14 46 14Z"
        ),
        "R": _solid(
            "M6 0H54C76 0 88 10 88 28C88 41 81 49 70 53L90 87H98V100H71L48 58H39V87H49V100H6"
            "V87H16V13H6ZM39 14V44H48C59 44 64 39 64 29C64 19 59 14 48 14Z"
        ),
        "S": _solid(
            "M84 2V33H71C68 20 61 14 50 14C41 14 36 18 36 24C36 32 44 35 57 38C77 44 88 52 88 70"
            "C88 89 75 100 54 100C43 100 34 97 28 92L24 98H13V65H27C30 79 38 86 51 86"
            "C61 86 66 82 66 75C66 66 58 63 44 59C25 54 14 46 14 29C14 11 27 0 46 0"
            "C56 0 64 3 70 8L74 2Z"
        ),
        "V": _solid("M1 0H44V13H35L54 70L72 13H62V0H99V13H90L61 100H39L9 13H1Z"),
        "\N{CYRILLIC CAPITAL LETTER VE}": b,
        "\N{CYRILLIC CAPITAL LETTER DE}": _solid(
            "M19 0H95V13H86V68H97V100H82L79 82H21L18 100H3V68H12C24 58 28 42 29 13H19Z"
            "M45 14C44 42 41 56 33 68H63V14Z"
        ),
        "\N{CYRILLIC CAPITAL LETTER KA}": glyphs["king"],
        "\N{CYRILLIC CAPITAL LETTER TE}": _solid(
            "M5 0H95V35H82L78 15H62V87H76V100H24V87H38V15H22L18 35H5Z"
        ),
    }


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
    glyphs |= {f"letter-{ord(letter):04x}": glyph for letter, glyph in _letters(glyphs).items()}
    return {name: document(WIDTH, HEIGHT, glyph) for name, glyph in glyphs.items()}
