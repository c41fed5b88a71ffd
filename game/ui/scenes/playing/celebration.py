"""The win of a whole game: the cards dance, and the score is counted up."""

from collections.abc import Callable, Mapping
from datetime import timedelta
from functools import partial
from typing import Any

import pygame

from ....play.challenge import game_tag
from ....play.progress import history
from ....play.progress.days import Days
from ....play.progress.statistics import Feat, Statistics, feats_of
from ....play.score import WORTH_WITH_HELP
from ....play.wording import GRADE_NAMES, WIN_NAMES, deal_name, game_title, listed
from ....rules import VARIANTS
from ....text import Phrase, tr, tr_n
from ....text.figures import clock_text, factor_text
from ...actions import Action
from ...art.stretched import StretchedDeck
from ...board.frame import Frame, extra_cells
from ...board.layers import outlines
from ...board.marks import Piece
from ...board.win_animation import WinAnimation
from ...context import Context
from ...widgets.page import Page, row
from ...widgets.reveal import Count
from ..result_form import ResultForm, against
from ..routes import (
    Arrival,
    ToCelebration,
    ToJourney,
    ToMenu,
    ToReview,
    ToShuffling,
    ToTable,
    ToToday,
    Transition,
)
from ..sharing import copy_game, share

_FEATS = {
    Feat.FIRST_WIN: Phrase("First win"),
    Feat.HIGH_SCORE: Phrase("High score"),
    Feat.BEST_TIME: Phrase("Best time"),
    Feat.FEWEST_MOVES: Phrase("Fewest moves"),
    Feat.LONGEST_STREAK: Phrase("Longest streak"),
}
_PANEL = (270, 126, 420, 392)
_WHAT_NEXT = (270, 524, 420, 108)
_LEFT, _RIGHT = 300, 660
_CARD = 50


class Celebration(ResultForm):
    def __init__(self, context: Context, route: ToCelebration) -> None:
        super().__init__(context)
        self._session, self._game = route.session, route.session.game
        self._mode, self._first_time = route.mode, route.first_time
        self.title = game_title(self._game)
        self.feats = self._feats()
        self._points_on = self._is_first_of_all()
        left, top, width, height = _WHAT_NEXT if self._points_on else _PANEL
        self.clear = left, 80, width, top + height - 79
        self._revealed: list[Piece] = []
        self._dance = WinAnimation(context.chance)
        if not context.appearance.lively:
            self._dance.skip()
        context.audio.play("win")

    def actions(self) -> Mapping[Action, Callable[[], Any]]:
        context, game = self.context, self._game
        return {
            Action.NEW: partial(ToShuffling, game.variant),
            Action.RESTART: lambda: ToTable(game.again(), Arrival.NEW),
            Action.REVIEW: partial(ToReview, self._session),
            Action.SHARE: self._share,
            Action.MENU: ToMenu,
            Action.UNDO: self._undo,
            Action.COPY: partial(copy_game, context, game),
        }

    def build(self, page: Page) -> None:
        game, theme, appearance = self._game, page.theme, self.context.appearance
        frame = Frame(
            appearance.size, game.variant, appearance.left_handed, extra_cells(game.start)
        )
        deck = StretchedDeck(round(_CARD * page.scale), appearance.deck(frame.unit), smooth=True)
        self._dance.arrange(frame, deck, appearance.felt())
        page.panel(_PANEL)
        page.text(tr("You won!"), (480, 186), 32, theme.accent, "Black", "center", 380)
        deal = deal_name(game.number, game.daily) if game.daily else self.title
        kind = WIN_NAMES[game.win]() if game.win else None
        page.text(listed(deal, kind), (480, 217), 15, theme.muted, anchor="center", fit=396)
        scored = self.context.settings.show_score
        counts = self._breakdown(page) if scored else self._plain(page)
        self.reveal.arrange(page, counts, self._mode.stars(game), (480, 130), 62)
        if remark := self._remark():
            page.text(remark, (480, 394), 15.5, theme.good, "Bold", "center", 396)
        else:
            page.picture("flourish", 24, (480, 394))
        actions, (lead, friend) = self.actions(), row((286, 416, 388, 44), 2)
        if game.daily:
            page.button(
                lead, tr("Today"), partial(ToToday, game.daily), 18, icon="today", primary=True
            )
        else:
            page.action(lead, Action.NEW, actions[Action.NEW], 18, primary=True)
        page.action(friend, Action.SHARE, self._share, 18)
        lesser = Action.RESTART, Action.REVIEW, Action.MENU
        for box, action in zip(row((286, 468, 388, 36), 3), lesser, strict=True):
            page.action(box, action, actions[action], 15)
        if self._points_on:
            _what_next(page)
        first, *others = (widget.rect for widget in page.widgets)
        self._buttons = first.unionall(others).inflate(20 * page.scale, 20 * page.scale)

    def tick(self, elapsed: float) -> Transition | None:
        if self._session.learn():  # the deal's grade, which multiplies the score
            self.feats = self._feats()
            self.arrange()
        return super().tick(elapsed)

    def skip(self) -> None:
        super().skip()
        self._dance.skip()

    @property
    def moving(self) -> bool:
        return self._dance.moving or self.reveal.moving

    def step(self, step: float) -> None:
        super().step(step)
        self._dance.step(step)

    def draw(self, surface: pygame.Surface, blend: float, only_motion: bool) -> list[pygame.Rect]:
        before, self._revealed = self._revealed, list(self.reveal.pieces())
        counted = outlines(set(before).symmetric_difference(self._revealed))
        # A message or a tip may lie anywhere.
        partly = only_motion and not self.context.toast.text and not self.group.hovered
        parts = self._dance.draw(surface, blend, counted if partly else None)
        for part in self.page.area.collideobjectsall(parts):
            surface.set_clip(part)
            surface.blit(self.page.surface, self.page.area)
            surface.fblits(self._revealed)
            if part.colliderect(self._buttons):
                self.group.draw(surface, self.page.theme)
        return parts

    def _breakdown(self, page: Page) -> list[Count]:
        game, tally, theme = self._game, self._mode.tally(self._game), page.theme
        care = tr_n("Care: {count} undo", "Care: {count} undos", game.undos)
        lines = (
            (tr_n("Play: {count} move", "Play: {count} moves", game.cursor), tally.play),
            (tr("Speed: {time}", time=clock_text(game.seconds)), tally.speed),
            (tr("Care: help was used") if tally.helped else care, tally.care),
        )
        counts = []
        for index, (label, points) in enumerate(lines):
            page.text(label, (_LEFT, 250 + index * 24), 16, fit=270)
            counts.append(Count(points, (_RIGHT, 250 + index * 24), 17, theme.text))
        rated = game.grade or game.found_grade
        grade = GRADE_NAMES[rated]() if rated else tr("Ungraded")
        page.text(
            listed(grade, tr("Assisted") if tally.helped else None), (_LEFT, 322), 16, fit=270
        )
        factor = factor_text(tally.worth * (WORTH_WITH_HELP if tally.helped else 1))
        page.text(factor, (_RIGHT, 322), 17, weight="Bold", anchor="midright")
        page.plate((_LEFT, 338, _RIGHT - _LEFT, 1.3), theme.panel_edge, radius=0)
        marks = tally.stars_to_win
        score = tr("Score (next star at {points})", points=marks[0]) if marks else tr("Score")
        page.text(score, (_LEFT, 361), 17, weight="Semibold", fit=260)
        return [*counts, Count(tally.total, (_RIGHT, 360), 30, theme.accent)]

    def _plain(self, page: Page) -> list[Count]:
        game = self._game
        figures = [(tr("Time"), clock_text(game.seconds)), (tr("Moves"), str(game.cursor))]
        page.figures((_LEFT, 290, _RIGHT - _LEFT, 0), figures, 40)
        return []

    def _feats(self) -> list[Feat]:
        return feats_of(self.context.player.database, self._game) if self._first_time else []

    def _is_first_of_all(self) -> bool:
        """Or would be, where the screen is only being prepared."""
        won, database = self._game.position.won, self.context.player.database
        if won and Feat.FIRST_WIN not in self.feats:
            return False
        return sum(Statistics.of(database, each).won for each in VARIANTS.values()) == int(won)

    def _remark(self) -> str:
        game, player = self._game, self.context.player
        if game.rival:
            return against(game.rival, self._mode.points(game))
        if game.daily and abs(game.daily - self.today) <= timedelta(1):
            days = Days(player.database)
            if days.on_time(game.daily) and (streak := days.streak(self.today)):
                return tr_n("{count} day in a row", "{count} days in a row", streak)
        result = history.result_of(player.database, game)
        if result and not result.counts:
            return tr("For practice: it counts in no statistic")
        return listed(*(_FEATS[feat]() for feat in self.feats))

    def _share(self) -> None:
        game = self._game
        deal = deal_name(game.number, game.daily) if game.daily else self.title
        points = tr_n("{count} point", "{count} points", self._mode.points(game))
        stored = history.result_of(self.context.player.database, game)
        helped = listed(
            tr("Assisted") if game.assisted else None,
            tr("Open cards") if game.open_cards else None,
            tr("Practice") if stored and not stored.counts else None,
        )
        result = listed(
            deal, "★" * self._mode.stars(game), points, clock_text(game.seconds), helped
        )
        share(self.context, result, game_tag(game, self._mode.points(game)))

    def _undo(self) -> Transition:
        self._session.undo()
        return ToTable(self._game, Arrival.RESUMED)


def _what_next(page: Page) -> None:
    page.panel(_WHAT_NEXT)
    words = tr("What next? The Journey teaches the tricks, and Today has new cards each day.")
    page.paragraph(words, (286, 531), 388, 15.5)
    journey, today = row((286, 584, 388, 38), 2)
    page.button(journey, tr("Journey"), ToJourney, 17, icon="star")
    page.button(today, tr("Today"), ToToday, 17, icon="today")
