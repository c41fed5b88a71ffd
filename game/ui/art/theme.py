"""The colours of the table and of everything written on it."""

from typing import NamedTuple

from ...text import Phrase

Colour = tuple[int, int, int]


class Theme(NamedTuple):
    label: Phrase
    felt: Colour
    """The table at its lightest, in the middle."""
    felt_edge: Colour
    panel: Colour
    panel_edge: Colour
    button: Colour
    button_hover: Colour
    text: Colour
    muted: Colour
    accent: Colour
    on_accent: Colour
    good: Colour
    bad: Colour
    mark: Colour
    """Outlines on cards, which have to show against both the card and the felt."""
    high_contrast: bool = False


THEMES = {
    "forest": Theme(
        label=Phrase("Forest"),
        felt=(20, 100, 68),
        felt_edge=(6, 42, 33),
        panel=(10, 38, 31),
        panel_edge=(138, 116, 60),
        button=(21, 64, 50),
        button_hover=(30, 88, 67),
        text=(252, 246, 230),
        muted=(200, 222, 204),
        accent=(250, 204, 96),
        on_accent=(48, 26, 6),
        good=(156, 234, 160),
        bad=(255, 198, 184),
        mark=(246, 116, 0),
    ),
    "lacquer": Theme(
        label=Phrase("Lacquer"),
        felt=(112, 26, 34),
        felt_edge=(42, 8, 15),
        panel=(32, 13, 16),
        panel_edge=(150, 110, 54),
        button=(70, 24, 28),
        button_hover=(104, 34, 38),
        text=(253, 244, 228),
        muted=(226, 194, 182),
        accent=(250, 200, 92),
        on_accent=(48, 20, 6),
        good=(160, 230, 158),
        bad=(255, 178, 162),
        mark=(0, 156, 210),
    ),
    "midnight": Theme(
        label=Phrase("Midnight"),
        felt=(30, 56, 108),
        felt_edge=(9, 16, 42),
        panel=(14, 22, 48),
        panel_edge=(112, 120, 160),
        button=(31, 46, 88),
        button_hover=(45, 66, 120),
        text=(244, 246, 253),
        muted=(184, 198, 228),
        accent=(248, 206, 112),
        on_accent=(30, 24, 14),
        good=(146, 230, 176),
        bad=(255, 172, 166),
        mark=(246, 116, 0),
    ),
    "amber": Theme(
        label=Phrase("Amber"),
        felt=(120, 64, 12),
        felt_edge=(54, 22, 4),
        panel=(40, 20, 8),
        panel_edge=(170, 118, 48),
        button=(78, 42, 14),
        button_hover=(108, 60, 18),
        text=(255, 247, 230),
        muted=(238, 214, 178),
        accent=(255, 212, 104),
        on_accent=(50, 24, 4),
        good=(176, 238, 156),
        bad=(255, 196, 184),
        mark=(0, 164, 220),
    ),
    "frost": Theme(
        label=Phrase("Frost"),
        felt=(34, 90, 118),
        felt_edge=(10, 36, 58),
        panel=(12, 32, 48),
        panel_edge=(126, 170, 196),
        button=(26, 60, 84),
        button_hover=(36, 82, 110),
        text=(246, 252, 255),
        muted=(198, 222, 236),
        accent=(160, 232, 255),
        on_accent=(8, 32, 50),
        good=(160, 240, 184),
        bad=(255, 198, 192),
        mark=(246, 116, 0),
    ),
    "contrast": Theme(
        label=Phrase("High contrast"),
        felt=(0, 0, 0),
        felt_edge=(0, 0, 0),
        panel=(0, 0, 0),
        panel_edge=(255, 255, 255),
        button=(34, 34, 34),
        button_hover=(66, 66, 66),
        text=(255, 255, 255),
        muted=(224, 224, 224),
        accent=(255, 228, 0),
        on_accent=(0, 0, 0),
        good=(110, 255, 140),
        bad=(255, 168, 168),
        mark=(0, 132, 255),
        high_contrast=True,
    ),
}
