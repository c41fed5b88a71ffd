"""The options, beside a preview that shows them."""

from collections.abc import Callable, Mapping
from functools import partial

from ....play.progress.journey import Journey
from ....play.puzzles.journey import TITLES
from ....play.settings import LOUDEST
from ....rules import parse_card
from ....setup.bootstrap import SetupError
from ....setup.shortcut import add_shortcut
from ....text import Phrase, tr, tr_in
from ....text.languages import LANGUAGES, SYSTEM, language
from ....text.letters import OWN
from ...actions import Action
from ...art.deck import BACKS
from ...art.shapes import badge
from ...art.theme import THEMES
from ...context import Context
from ...platform.language import follow_language
from ...widgets.page import Page, row
from ...widgets.slider import Slider
from ..form import Form
from ..routes import ToExport, ToImport

_SPEEDS = {
    "slow": Phrase("Slow"),
    "normal": Phrase("Normal"),
    "fast": Phrase("Fast"),
    "instant": Phrase("Instant"),
}
_HINTS = {
    "winning": Phrase("Winning: they see every card"),
    "fair": Phrase("Fair: they see what you see"),
}
_Switches = Mapping[str, tuple[Phrase, Phrase]]
_LOOK: _Switches = {
    "classic_deck": (Phrase("Classic deck"), Phrase("Plain cards with two-headed courts")),
    "four_colour": (Phrase("Four-colour deck"), Phrase("Each suit has a colour of its own")),
    "large_index": (Phrase("Large indices"), Phrase("Bigger ranks and suits")),
    "reduced_motion": (Phrase("Reduced motion"), Phrase("No tilting, sparkles or celebration")),
}
_PLAY: _Switches = {
    "one_click": (
        Phrase("One-click moves"),
        Phrase("A click sends a card to its place. When off, it picks the card up"),
    ),
    "auto_home": (
        Phrase("Send safe cards home"),
        Phrase("Only cards that can never be needed again"),
    ),
    "show_glow": (Phrase("Glow"), Phrase("On the cards that can go home")),
    "show_arrows": (
        Phrase("Pointing arrows"),
        Phrase("On the neighbours of the card that you point at"),
    ),
    "show_movable": (
        Phrase("Mark cards that can move"),
        Phrase("A tick on every card that has a move"),
    ),
    "show_verdict": (
        Phrase("Always show if I can win"),
        Phrase("A win with this on counts as assisted"),
    ),
    "show_score": (Phrase("Show the score"), Phrase("It is still counted while hidden")),
    "show_clock": (Phrase("Show the clock"), Phrase("It is still counted while hidden")),
    "left_handed": (Phrase("Left-handed layout"), Phrase("Foundations and buttons on the left")),
}
_SAMPLE = ("9C", "3D", "TH", "QS")
_LEFT, _WIDE = 44, 588


class SettingsForm(Form):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._tab = 0

    def build(self, page: Page) -> None:
        tabs: dict[str, Callable[[Page], None]] = {
            tr("Appearance"): self._appearance,
            tr("Playing"): self._playing,
            tr("General"): self._general,
        }
        self.title = tr("Russian Solitaire")  # the language may have changed
        page.heading(Action.SETTINGS.label)
        page.choice((24, 72, 628, 38), dict(enumerate(tabs)), self._tab, self._choose_tab)
        page.panel((24, 120, 628, 504))
        list(tabs.values())[self._tab](page)
        self._preview(page)
        self.back_button(page)

    def _appearance(self, page: Page) -> None:
        journey = Journey(self.context.player.database)
        tables = {name: theme.label for name, theme in THEMES.items()}
        for y, name, title, options in (
            (144, "theme", tr_in("that the cards lie on", "Table"), tables),
            (264, "back", tr("Card back"), BACKS),
        ):
            page.title(title, (_LEFT, y))
            for index, (option, label) in enumerate(options.items()):
                box = (_LEFT + index % 3 * 198.7, y + 17 + index // 3 * 42, 190.7, 36)
                chosen = option == getattr(self.context.settings, name)
                button = page.button(
                    box, label(), partial(self._set, name, option), 16, chosen=chosen
                )
                if not chosen and (chapter := journey.locked_by(option)) is not None:
                    button.enabled, button.icon = False, "lock"
                    button.tip = tr(
                        "Finish this chapter of the Journey: {chapter}", chapter=TITLES[chapter]()
                    )
        self._choice(page, 384, "speed", tr("Animation"), _SPEEDS)
        self._switches(page, 470, _LOOK)

    def _playing(self, page: Page) -> None:
        self._choice(page, 144, "hints", tr("Hints"), _HINTS)
        self._switches(page, 230, _PLAY)

    def _general(self, page: Page) -> None:
        settings = self.context.settings
        page.title(tr("Volume"), (_LEFT, 144))
        box, size = page.rect((_LEFT, 162, 400, 38)), 17 * page.scale
        page.add(
            Slider(box, tr("Volume"), size, settings.volume, LOUDEST, partial(self._set, "volume"))
        )
        mute = partial(self._set, "muted", not settings.muted)
        page.switch(
            (_LEFT + 412, 162, 176, 38), Action.MUTE.label, settings.muted, mute, Action.MUTE.tip
        )
        speak = partial(self._set, "speech", not settings.speech)
        tip = tr(
            "Your screen reader reads the game aloud. {key} turns it on or off anywhere",
            key=Action.SPEECH.key_names[0],
        )
        page.switch((_LEFT - 6, 230, 298, 40), Action.SPEECH.label, settings.speech, speak, tip)
        self._languages(page, 296)
        export, bring = row((_LEFT, 512, _WIDE, 42), 2)
        page.button(export, tr("Export progress"), ToExport, 16, icon="share")
        page.button(bring, tr("Import progress"), ToImport, 16, icon="paste")
        label = tr("Add the game to this computer's menu")
        page.button((_LEFT, 564, _WIDE, 42), label, self._add_shortcut, 16, icon="star")

    def _languages(self, page: Page, top: float) -> None:
        settings = self.context.settings
        page.title(tr("Language"), (_LEFT, top))
        names = {**LANGUAGES, SYSTEM: tr("As the system")}
        for index, (code, name) in enumerate(names.items()):
            box = (_LEFT + index % 3 * 198.7, top + 17 + index // 3 * 42, 190.7, 36)
            choose = partial(self._set, "language", code)
            page.button(box, name, choose, 16, chosen=code == settings.language)
        if own := OWN.get(language()):
            label = tr("Letters on the cards: {letters}", letters=" ".join(own.ranks))
            flip = partial(self._set, "own_letters", not settings.own_letters)
            tip = tr("They also find a card. An action that had one of them moves to an F key")
            page.switch((_LEFT - 6, top + 152, _WIDE, 40), label, settings.own_letters, flip, tip)

    def _choice(
        self, page: Page, y: float, name: str, title: str, options: Mapping[str, Phrase]
    ) -> None:
        page.title(title, (_LEFT, y))
        labels = {option: label() for option, label in options.items()}
        chosen = getattr(self.context.settings, name)
        page.choice((_LEFT, y + 17, _WIDE, 38), labels, chosen, partial(self._set, name))

    def _switches(self, page: Page, top: float, switches: _Switches) -> None:
        for index, (name, (label, tip)) in enumerate(switches.items()):
            on = getattr(self.context.settings, name)
            box = (_LEFT - 6 + index % 2 * 302, top + index // 2 * 50, 298, 40)
            page.switch(box, label(), on, partial(self._set, name, not on), tip())

    def _choose_tab(self, tab: int) -> bool:
        self._tab = tab
        return True

    def _set(self, name: str, value: object) -> bool:
        self.change(**{name: value})
        follow_language(self.context.settings)
        self.context.audio.play("home3" if name == "volume" else "pick")
        return True

    def _add_shortcut(self) -> None:
        try:
            self.context.toast.say(tr("Added: {path}", path=str(add_shortcut())))
        except SetupError as error:
            self.context.toast.say(str(error))

    def _preview(self, page: Page) -> None:
        settings, theme, deck = self.context.settings, page.theme, page.deck(110)
        page.plate((668, 72, 268, 552), (0, 0, 0, 0), theme.panel_edge, 14)
        page.describe((668, 72, 268, 552), "")  # its cards and figures are only samples
        page.text(tr("Preview"), (802, 100), 17, theme.muted, "Semibold", "center")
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
            y += deck.strip / page.scale
        page.image(deck.face(parse_card("KH")), (column, y))
        page.image(deck.face(parse_card("AD")), (side, 128))
        page.image(deck.back(), (side, 292))
        figures = [(tr("Moves"), "24")] + [(tr("Time"), "2:05")] * settings.show_clock
        page.figures((672, 562, 260, 0), figures + [(tr("Score"), "480")] * settings.show_score, 22)
        if settings.show_verdict:
            page.text(tr("Winnable"), (side + 55, 468), 16, theme.good, "Bold", "center", 120)
