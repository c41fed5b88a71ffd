"""The options, beside a preview that shows them."""

from collections.abc import Mapping
from functools import partial

from ...play.settings import LOUDEST, SPEEDS
from ...rules import parse_card
from ..art.deck import BACKS
from ..art.shapes import badge
from ..art.theme import THEMES
from ..widgets.page import Page
from ..widgets.slider import Slider
from .form import Form

_CHOICES: dict[str, tuple[str, Mapping[str, str]]] = {
    "theme": ("Table", {name: theme.label() for name, theme in THEMES.items()}),
    "back": ("Card back", {name: label() for name, label in BACKS.items()}),
    "speed": ("Animation", {name: name.title() for name in SPEEDS}),
    "hints": ("Hints", {"winning": "Winning: see every card", "fair": "Fair: see what you see"}),
}
_SWITCHES = {
    "four_colour": ("Four-colour deck", "Each suit has a colour of its own"),
    "show_movable": ("Mark cards that can move", "A tick on every card that has a move"),
    "large_index": ("Large indices", "Bigger ranks and suits"),
    "show_verdict": ("Always show if I can win", "A win with this on counts as assisted"),
    "left_handed": ("Left-handed layout", "Foundations and buttons on the left"),
    "auto_home": ("Send safe cards home", "Only cards that can never be needed again"),
    "reduced_motion": ("Reduced motion", "No tilting, sparkles or celebration"),
    "show_score": ("Show the score", "It is still counted while hidden"),
    "muted": ("Mute", "M does this anywhere"),
    "show_clock": ("Show the clock", "It is still counted while hidden"),
}
_SAMPLE = ("9C", "3D", "TH", "QS")


class Settings(Form):
    def build(self, page: Page) -> None:
        settings = self.context.settings
        page.heading("Settings")
        page.panel((24, 78, 628, 538))
        for line, (name, (label, options)) in enumerate(_CHOICES.items()):
            y = 98 + line * 54
            page.text(label, (46, y + 20), 17, weight="Semibold")
            page.choice(
                (150, y, 482, 40), options, getattr(settings, name), partial(self._set, name)
            )
        page.text("Volume", (46, 334), 17, weight="Semibold")
        box, size = page.rect((150, 314, 482, 40)), 17 * page.scale
        page.add(
            Slider(box, "Volume", size, settings.volume, LOUDEST, partial(self._set, "volume"))
        )
        for index, (name, (label, tip)) in enumerate(_SWITCHES.items()):
            place, on = (
                (40 + index % 2 * 300, 374 + index // 2 * 46, 292, 38),
                getattr(settings, name),
            )
            page.switch(place, label, on, partial(self._set, name, not on), tip)
        self._preview(page)
        self.back_button(page)

    def _set(self, name: str, value: object) -> bool:
        self.change(**{name: value})
        self.context.audio.play("home3" if name == "volume" else "pick")
        return True

    def _preview(self, page: Page) -> None:
        settings, theme, deck = self.context.settings, page.theme, page.deck(110)
        page.plate((668, 78, 268, 538), (0, 0, 0, 0), theme.panel_edge, 14)
        page.text("Preview", (802, 102), 17, theme.muted, "Semibold", "center")
        column, side = (810, 684) if settings.left_handed else (684, 810)
        y = 128.0
        for _ in range(3):
            page.image(deck.back(), (column, y))
            y += 14
        for name in _SAMPLE:
            page.image(deck.face(parse_card(name)), (column, y))
            if settings.show_movable and name == _SAMPLE[1]:
                tick = badge("check", round(23 * page.scale), theme.felt, theme.text)
                page.image(tick, (column + 113, y - 3), "topright")
            y += deck.strip * 1.2 / page.scale
        page.image(deck.face(parse_card("KH")), (column, y))
        page.image(deck.face(parse_card("AD")), (side, 128))
        page.image(deck.back(), (side, 292))
        figures = [("Moves", "24")] + [("Time", "2:05")] * settings.show_clock
        figures += [("Score", "480")] * settings.show_score
        for index, (label, value) in enumerate(figures):
            x = 668 + 268 * (index + 0.5) / len(figures)
            page.text(value, (x, 562), 22, weight="Bold", anchor="center")
            page.text(label, (x, 586), 13, theme.muted, anchor="center")
        if settings.show_verdict:
            page.text("Winnable", (side + 55, 468), 16, theme.good, "Bold", "center")
