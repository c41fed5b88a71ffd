"""The win screen."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import pygame

from ...play.game import Game
from ...play.game import Win as Kind
from ...play.score import time_bonus
from ...play.statistics import clock_text
from ..actions import ACTIONS, action_for
from ..art.stretched import StretchedDeck
from ..board.frame import Frame
from ..board.win_animation import WinAnimation
from ..context import Context
from ..platform.events import Event, Key, Press
from ..widgets.page import Page, row
from .form import Form
from .scene import Open, Transition
from .starting import begin, copy_game, new_deal

_KINDS = {Kind.CLEAN: "A clean win", Kind.UNDO: "Won with undo", Kind.ASSISTED: "Won with help"}
_PANEL = (290, 178, 380, 316)
_DOLLS = (("jack", 74, 398), ("queen", 92, 480), ("king", 74, 562))
_CARD = 62
_CORNER = 12
_PAUSE = 0.6


class Win(Form):
    clear = True

    def __init__(self, context: Context, game: Game, records: Sequence[str] = ()) -> None:
        super().__init__(context)
        self.title = game.title
        self._game, self._records = game, records
        self._last_key = context.now
        self._dance = WinAnimation(context.chance)
        if not context.look.lively:
            self._dance.skip()
        context.audio.play("win")

    def build(self, page: Page) -> None:
        game, theme, settings = self._game, page.theme, self.context.settings
        frame = Frame(self.context.look.size, game.variant, settings.left_handed)
        look = self.context.look
        deck = StretchedDeck(round(_CARD * page.scale), look.deck(frame.unit), smooth=True)
        self._dance.arrange(frame, deck, look.size)
        page.panel(_PANEL)
        for name, height, x in _DOLLS:
            page.picture(name, height, (x, 200), "midbottom")
        page.text("You won!", (480, 228), 38, theme.accent, "Black", "center")
        kind = _KINDS[game.win] if game.win else "Won"
        page.text(f"{kind} · {game.title}", (480, 262), 15, theme.muted, anchor="center", fit=350)
        figures = [("Time", clock_text(game.seconds)), ("Moves", str(game.cursor))]
        bonus = time_bonus(game.seconds)
        figures += [("Score", f"{game.points:,}")] * settings.show_score
        for box, (label, value) in zip(
            row((302, 0, 356, 0), len(figures), 0), figures, strict=True
        ):
            middle = box[0] + box[2] / 2
            page.text(value, (middle, 298), 27, weight="Bold", anchor="center", fit=box[2])
            page.text(label, (middle, 323), 13, theme.muted, anchor="center", fit=box[2])
        if settings.show_score and bonus:
            words = f"with a time bonus of {bonus:,}"
            page.text(words, (650, 341), 13, theme.muted, anchor="midright")
        if self._records:
            records = "Record!  " * (self._records != ["First win"]) + " · ".join(self._records)
            page.text(records, (480, 366), 16, theme.good, "Bold", "center", fit=356)
        else:
            page.picture("flourish", 26, (480, 366))
        new = partial(self._act, "new")
        page.button((306, 388, 348, 44), "New deal", new, 19, icon="new", primary=True)
        labels = {"restart": "Same deal", "review": "Review", "menu": "Menu"}
        for box, (name, label) in zip(row((306, 442, 348, 38), 3), labels.items(), strict=True):
            page.button(box, label, partial(self._act, name), 15, icon=ACTIONS[name].icon)
        self._shown = page.rect((_PANEL[0], 100, _PANEL[2], 396))
        self._solid = page.rect(_PANEL).inflate(-_CORNER * page.scale, -_CORNER * page.scale)

    def shortcut(self, key: Key) -> Any:
        action = action_for(key, ("new", "restart", "review", "menu", "undo", "copy"))
        return action and self._act(action)

    def handle(self, event: Event) -> Transition | None:
        if isinstance(event, Key) and event.name in ("escape", "space") and self.moving:
            self._dance.skip()
            return None
        if isinstance(event, Key):
            # A player who is tapping H and Enter should see the win, not a new deal.
            tapping, self._last_key = self.context.now - self._last_key < _PAUSE, self.context.now
            if tapping and event.name == "enter" and self.group.focus == 0:
                return None
        if isinstance(event, Press):
            self._dance.skip()
        return super().handle(event)

    @property
    def moving(self) -> bool:
        return self._dance.moving

    def step(self, step: float) -> None:
        self._dance.step(step)

    def draw(self, surface: pygame.Surface, blend: float, only_motion: bool) -> list[pygame.Rect]:
        pieces, clips = self._dance.pieces(blend), [surface.get_rect()]
        if only_motion and not self.context.toast.text:
            clips = _around(clips[0], self._solid)  # nothing shows through the panel
        for clip in clips:
            surface.set_clip(clip)
            surface.blit(self.context.look.felt(), (0, 0))
            surface.fblits(pieces)
            surface.blit(self.page.surface, self._shown, self._shown)
            self.group.draw(surface, self.page.theme)
        return clips

    def _act(self, action: str) -> Transition | None:
        game = self._game
        if action == "copy":
            copy_game(self.context, game)
            return None
        if action == "undo":
            game.undo()
            self.context.player.save(game)
            return Open("table", game=game)
        return {
            "new": new_deal(self.context, game.variant),
            "restart": begin(game.again()),
            "review": Open("review", over=True, game=game),
            "menu": Open("menu"),
        }[action]


def _around(area: pygame.Rect, hole: pygame.Rect) -> list[pygame.Rect]:
    return [
        pygame.Rect(area.left, area.top, area.width, hole.top - area.top),
        pygame.Rect(area.left, hole.top, hole.left - area.left, hole.height),
        pygame.Rect(hole.right, hole.top, area.right - hole.right, hole.height),
        pygame.Rect(area.left, hole.bottom, area.width, area.bottom - hole.bottom),
    ]
