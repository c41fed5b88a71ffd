"""The title screen."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import product
from typing import Any

import pygame

from ....play.progress import runs, tales
from ....play.progress.days import Days
from ....play.progress.journey import Journey
from ....play.progress.unfinished import game_to_continue
from ....play.tale.wording import round_words
from ....play.wording import deal_name, game_title, listed
from ....rules import VARIANTS
from ....text import tr, tr_n
from ....text.figures import clock_text
from ...actions import Action
from ...platform.clipboard import read_clipboard
from ...widgets.page import WIDTH, Box, Page, row
from ...widgets.tiles import Tile
from ..form import Form
from ..routes import (
    Arrival,
    Paste,
    Quit,
    ToDealNumber,
    ToHowToPlay,
    ToJourney,
    ToNewGame,
    ToRushLobby,
    ToSettings,
    ToShuffling,
    ToStatistics,
    ToTable,
    ToTaleLobby,
    ToToday,
    ToTutorial,
    Transition,
)

_LEFT, _WIDE, _GAP = 72, 816, 12
_LEAD, _MODES, _FOOT = 186, 272, 510


class Menu(Form):
    def actions(self) -> Mapping[Action, Callable[[], Any]]:
        return {Action.NEW: self._deal, Action.BY_NUMBER: ToDealNumber, Action.SETTINGS: ToSettings}

    def build(self, page: Page) -> None:
        self.title = tr("Russian Solitaire")  # the language may have changed
        _decorate(page)
        self._lead(page)
        tiles = self._tale, self._journey, self._rush, self._today
        for box, tile in zip(row((_LEFT, _MODES, _WIDE, 224), 4, _GAP), tiles, strict=True):
            tile(page, box)
        others: tuple[tuple[str, str, Callable[[], Any]], ...] = (
            (tr("Paste a challenge"), Action.PASTE.icon, self._paste),
            (tr("Statistics"), "stats", ToStatistics),
            (tr("How to play"), "help", ToHowToPlay),
            (Action.SETTINGS.label, Action.SETTINGS.icon, ToSettings),
            (Action.QUIT.label, Action.QUIT.icon, Quit),
        )
        boxes = row((_LEFT + 60, _FOOT, _WIDE - 120, 60), len(others))
        for box, (label, symbol, go) in zip(boxes, others, strict=True):
            page.button(box, label, go, 15, icon=symbol, stacked=True)

    def _lead(self, page: Page) -> None:
        settings, whole = self.context.settings, (_LEFT, _LEAD, _WIDE, 72)
        first, second = row(whole, 2, _GAP)
        lead = partial(page.button, first, size=23, primary=True)
        if game := game_to_continue(self.context.player):
            name = deal_name(game.number, game.daily) if game.daily else game_title(game)
            clock = clock_text(game.seconds) if settings.show_clock else None
            about = listed(name, tr("move {number}", number=game.cursor), clock)
            resume = partial(ToTable, game, Arrival.RESUMED)
            lead(tr("Continue"), resume, icon="play", caption=about)
        elif settings.newcomer:
            about = tr("Six short lessons, then an easy deal")
            lead(tr("Learn to play"), ToTutorial, icon="learn", caption=about)
        alone = not page.widgets
        box = whole if alone else second
        page.button(box, tr("New game"), ToNewGame, 23, icon="new", primary=alone)

    def _tale(self, page: Page, box: Box) -> None:
        database = self.context.player.database
        if waiting := tales.unfinished(database):
            tile = _tile(page, box, "tale", tr("The Tale"), ToTaleLobby, round_words(waiting))
        else:
            tile = _tile(page, box, "tale", tr("The Tale"), ToTaleLobby, tr("Dolls and villains"))
        self._boast(tile, tales.high_score(database))

    def _journey(self, page: Page, box: Box) -> None:
        journey = Journey(self.context.player.database)
        about = tr("Levels: {solved} of {levels}", solved=journey.solved, levels=journey.levels)
        about = about if journey.solved else tr("Puzzles, step by step")
        tile = _tile(page, box, "journey", tr("Journey"), ToJourney, about)
        if stars := journey.all_stars:
            tile.footing = (("star-filled", tr_n("{count} star", "{count} stars", stars), True),)

    def _rush(self, page: Page, box: Box) -> None:
        database = self.context.player.database
        waiting, best = runs.unfinished(database), runs.best(database)
        about = tr("A run is waiting for you") if waiting else tr("Puzzles, timed or not")
        tile = _tile(page, box, "rush", tr("Rush"), ToRushLobby, about)
        self._boast(tile, best[0].score if best else 0)

    def _today(self, page: Page, box: Box) -> None:
        days = Days(self.context.player.database)
        if left := days.done(self.today).count(False):
            about = tr_n("{count} of 3 still to play", "{count} of 3 still to play", left)
        else:
            about = tr("All done for today")
        tile = _tile(page, box, "today", tr("Today"), ToToday, about)
        if streak := days.streak(self.today):
            words = tr_n("{count} day in a row", "{count} days in a row", streak)
            tile.footing = (("flame", words, days.on_time(self.today)),)

    def _boast(self, tile: Tile, score: int) -> None:
        if score and self.context.settings.show_score:
            tile.footing = (("trophy", tr("Best: {points}", points=score), True),)

    def _deal(self) -> Transition:
        self.change(newcomer=False)
        return ToShuffling(VARIANTS[self.context.settings.variant])

    def _paste(self) -> Transition | None:
        if read_clipboard().strip():
            return Paste()
        self.context.toast.say(tr("Copy a friend's challenge or a game first, then press this."))
        return None


def _tile(
    page: Page, box: Box, mode: str, name: str, go: Callable[[], Transition], about: str
) -> Tile:
    tile = page.add(Tile(page.rect(box), name, 23 * page.scale, go, caption=about))
    tile.art = page.drawing(f"mode-{mode}", 120)
    return tile


def _decorate(page: Page) -> None:
    corner = page.drawing("corner", 124)
    for right, bottom in product((False, True), repeat=2):
        x, y = page.surface.width - corner.width, page.surface.height - corner.height
        page.surface.blit(pygame.transform.flip(corner, right, bottom), (x * right, y * bottom))
    page.picture("logo", 92, (WIDTH / 2, 112))
    page.picture("king", 112, (_LEFT + 52, _LEAD - 6), "midbottom")
    page.picture("queen", 112, (WIDTH - _LEFT - 52, _LEAD - 6), "midbottom")
