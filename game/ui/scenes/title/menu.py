"""The title screen."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import product
from typing import Any

import pygame

from ....play.progress import runs
from ....play.progress.days import Days
from ....play.progress.journey import Journey
from ....play.progress.unfinished import game_to_continue
from ....play.wording import deal_name, game_title, listed
from ....rules import VARIANTS
from ....text import tr, tr_n
from ....text.figures import clock_text
from ...actions import Action
from ...widgets.page import WIDTH, Page, row
from ...widgets.tiles import Tile
from ..form import Form
from ..opening import new_deal
from ..routes import (
    Arrival,
    Quit,
    ToDealNumber,
    ToHowToPlay,
    ToJourney,
    ToNewGame,
    ToRushLobby,
    ToSettings,
    ToStatistics,
    ToTable,
    ToToday,
    ToTutorial,
    Transition,
)

_LEFT, _WIDE = 170, 620
_SHELF = 548


class Menu(Form):
    def actions(self) -> Mapping[Action, Callable[[], Any]]:
        return {Action.NEW: self._deal, Action.BY_NUMBER: ToDealNumber, Action.SETTINGS: ToSettings}

    def build(self, page: Page) -> None:
        journey = Journey(self.context.player.database)
        self.title = tr("Russian Solitaire")  # the language may have changed
        _decorate(page)
        self._lead(page)
        self._modes(page, journey)
        _dolls(page, journey)
        others = (
            (tr("Statistics"), "stats", ToStatistics),
            (tr("How to play"), "help", ToHowToPlay),
            (Action.SETTINGS.label, Action.SETTINGS.icon, ToSettings),
            (Action.QUIT.label, Action.QUIT.icon, Quit),
        )
        for box, (label, symbol, go) in zip(row((_LEFT, 578, _WIDE, 40), 4), others, strict=True):
            page.button(box, label, go, 15, icon=symbol)

    def _lead(self, page: Page) -> None:
        settings = self.context.settings
        first, second = (_LEFT, 136, 409, 64), (_LEFT + 421, 136, 199, 64)
        if game := game_to_continue(self.context.player):
            name = deal_name(game.number, game.daily) if game.daily else game_title(game)
            clock = clock_text(game.seconds) if settings.show_clock else None
            about = listed(name, tr("move {number}", number=game.cursor), clock)
            resume = partial(ToTable, game, Arrival.RESUMED)
            page.button(first, tr("Continue"), resume, 22, icon="play", caption=about, primary=True)
        elif settings.newcomer:
            about = tr("Six short lessons, then an easy deal")
            page.button(
                first,
                tr("Learn to play"),
                ToTutorial,
                22,
                icon="learn",
                caption=about,
                primary=True,
            )
        alone = not page.widgets
        box = (_LEFT, 136, _WIDE, 64) if alone else second
        page.button(box, tr("New game"), ToNewGame, 22 if alone else 19, icon="new", primary=alone)

    def _modes(self, page: Page, journey: Journey) -> None:
        database = self.context.player.database
        days, best = Days(database), runs.best(database)
        streak, done = days.streak(self.today), days.done(self.today)
        path, rush, today = (page.rect(box) for box in row((_LEFT, 212, _WIDE, 206), 3, 12))
        size = 23 * page.scale
        levels = tr("Levels: {solved} of {levels}", solved=journey.solved, levels=journey.levels)
        stars = tr_n("{count} star", "{count} stars", journey.all_stars)
        tile = page.add(Tile(path, tr("Journey"), size, ToJourney, caption=levels))
        tile.art = page.drawing("mode-journey", 104)
        tile.footing = (("star-filled", stars, journey.all_stars > 0),)

        score = tr("Best: {points}", points=best[0].score) if best else tr("No run yet")
        waiting = runs.unfinished(database)
        about = tr("A run is waiting for you") if waiting else tr("Three minutes of puzzles")
        tile = page.add(Tile(rush, tr("Rush"), size, ToRushLobby, caption=about))
        tile.art, tile.footing = page.drawing("mode-rush", 104), (("trophy", score, bool(best)),)

        left = done.count(False)
        about = (
            tr_n("{count} of 3 still to play", "{count} of 3 still to play", left)
            if left
            else tr("All done for today")
        )
        words = tr_n("{count} day in a row", "{count} days in a row", streak)
        tile = page.add(Tile(today, tr("Today"), size, ToToday, caption=about))
        tile.art, tile.footing = page.drawing("mode-today", 104), (("flame", words, done[0]),)

    def _deal(self) -> Transition:
        self.change(newcomer=False)
        return new_deal(self.context, VARIANTS[self.context.settings.variant])


def _decorate(page: Page) -> None:
    corner = page.drawing("corner", 124)
    for right, bottom in product((False, True), repeat=2):
        x, y = page.surface.width - corner.width, page.surface.height - corner.height
        page.surface.blit(pygame.transform.flip(corner, right, bottom), (x * right, y * bottom))
    page.picture("logo", 104, (WIDTH / 2, 70))
    page.picture("king", 220, (86, 420), "midbottom")
    page.picture("queen", 220, (WIDTH - 86, 420), "midbottom")


def _dolls(page: Page, journey: Journey) -> None:
    """The set, from the largest down. Each finished chapter opens the next."""
    theme, x = page.theme, _LEFT + 14.0
    for chapter in range(len(journey.stars)):
        height = 112 - chapter * 5.6
        middle = x + height * 0.342, _SHELF - height / 2
        if journey.finished(chapter):
            page.picture(f"doll-{chapter + 1}", height, middle)
        else:
            page.silhouette(
                "doll-closed",
                height,
                middle,
                theme.panel_edge if theme.high_contrast else theme.felt_edge,
            )
        x += height * 0.684
    page.plate((_LEFT, _SHELF - 1, _WIDE, 7), theme.panel_edge, radius=3)
