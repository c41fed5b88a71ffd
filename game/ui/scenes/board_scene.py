"""A scene with cards on the table, a sidebar, and a notice at the foot."""

from abc import abstractmethod
from collections.abc import Collection, Hashable

import pygame

from ...play.game import Game
from ..actions import action_for
from ..board.board import Board
from ..board.input.board_input import BoardInput
from ..board.input.intents import Intent, Refusal
from ..board.marks import Marks, Piece
from ..board.notice import Notice, NoticePanel
from ..board.painter import bounds
from ..board.sidebar import Status, draw_status, status_area, toolbar
from ..context import Context
from ..platform.events import Blur, Event, Key, Press
from ..widgets.group import Group
from ..widgets.widget import Widget
from .scene import Scene, Transition
from .starting import copy_game


class BoardScene(Scene):
    actions: Collection[str]
    """Those that its keys set off. Each is the method `do_` and its name."""
    playable = True

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self.game = game
        self.title = game.title
        self.board = Board(context, game.position, game.open_cards)
        self.input = BoardInput(context, self.board)
        self.group = Group()
        self.panel: NoticePanel | None = None
        self._built_for: Hashable = None
        self._status_area = pygame.Rect()
        self._status_drawn: Status | None = None
        self._marks = Marks()
        self._loose: set[Piece] = set()

    @abstractmethod
    def tools(self) -> dict[str, bool]:
        """The toolbar's actions, and whether each can be used now."""

    @abstractmethod
    def status(self) -> Status: ...

    @abstractmethod
    def notice(self) -> Notice | None: ...

    def attempt(self, intent: Intent) -> None:
        if isinstance(intent, Refusal):
            self.context.toast.say(intent.reason)
            self.context.audio.play("refuse")

    def marks(self) -> Marks:
        return self.input.marks()

    def extras(self) -> Hashable:
        """What `adapt` depends on."""
        return None

    def adapt(self, widgets: list[Widget]) -> None:
        """A scene may change or add to the widgets whenever they are made."""

    def act(self, action: str) -> Transition | None:
        self.input.let_go()
        transition: Transition | None = getattr(self, f"do_{action}")()
        return transition

    def do_copy(self) -> None:
        copy_game(self.context, self.game)

    def arrange(self) -> None:
        self.input.let_go()
        self.board.arrange()
        self._built_for = None
        self.refresh()

    def claims(self, key: Key) -> bool:
        return self.playable and self.input.keyboard.typing and self.input.keyboard.takes(key)

    def handle(self, event: Event) -> Transition | None:
        transition = self._key(event) if isinstance(event, Key) else self._point(event)
        self.refresh()
        return transition

    def tick(self, elapsed: float) -> Transition | None:
        self.group.tick(elapsed)
        self.refresh()
        return None

    def refresh(self) -> None:
        """Makes the widgets anew if anything that they show has changed."""
        frame, notice, tools = self.board.frame, self.notice(), self.tools()
        state = notice, tuple(tools.items()), self.extras()
        if state == self._built_for:
            return
        self._built_for = state
        self.panel = notice and NoticePanel(notice, frame, self.context.look.theme, self.act)
        roomy = self.panel and notice and not notice.brief
        self.board.leave_room(self.panel.rect.height + frame.margin if self.panel and roomy else 0)
        buttons = toolbar(frame, tools, self.act)
        self._status_area = status_area(frame, buttons[0].rect.top)
        widgets: list[Widget] = [*(self.panel.buttons if self.panel else ()), *buttons]
        self.adapt(widgets)
        self.group.replace(widgets)

    @property
    def moving(self) -> bool:
        return self.board.moving

    def step(self, step: float) -> None:
        self.board.step(step)

    def appearance(self) -> Hashable:
        self._marks = self.marks()
        return self._marks._replace(aimed_at=None), self.group.appearance(), self.board.layout

    def details(self) -> Hashable:
        return self._marks.aimed_at, self.status()

    def draw(self, surface: pygame.Surface, blend: float, only_motion: bool) -> list[pygame.Rect]:
        frame, theme, status = self.board.frame, self.context.look.theme, self.status()
        background, repainted, low, high = self.board.paint(self._marks, blend)
        loose, self._loose = self._loose, {*low, *high}
        figures = self._status_area
        clips = [figures] * (status != self._status_drawn)
        clips.append(bounds([*repainted, *loose ^ self._loose]))
        self._status_drawn = status
        clips = clips if only_motion else [surface.get_rect()]
        for clip in clips:
            surface.set_clip(clip)
            surface.blit(background, (0, 0))
            surface.fblits(low)
            if clip.colliderect(figures):
                draw_status(surface, figures, frame.unit, theme, status)
            if self.panel:
                surface.blit(self.panel.image, self.panel.rect)
            self.group.draw(surface, theme)
            surface.fblits(high)
        return clips

    def toast_place(self) -> tuple[pygame.Rect, float]:
        area = self.board.frame.columns.copy()
        area.height -= self.panel.rect.height if self.panel else 0
        return area, self.board.frame.type_size

    def _key(self, key: Key) -> Transition | None:
        if key.name == "tab" or self.group.takes(key):
            outcome: Transition | None = self.group.handle(key)
            return outcome
        self.group.focus = None
        hint_first = key.name == "enter" and self.marks().hint
        if self.playable and self.input.keyboard.takes(key) and not hint_first:
            self._use_hands(key)
        elif action := action_for(key, self.actions):
            return self.act(action)
        return None

    def _point(self, event: Event) -> Transition | None:
        if isinstance(event, Press):
            self.group.focus = None
            on_panel = self.panel and self.panel.rect.collidepoint(event.at)
            if not on_panel and not self.group.covers(event.at):
                self._use_hands(event)
                return None
            self.input.let_go()
        elif self.input.mouse.dragged and not isinstance(event, Blur):
            self._use_hands(event)
            return None
        else:
            self._use_hands(event)
        outcome: Transition | None = self.group.handle(event)
        return outcome

    def _use_hands(self, event: Event) -> None:
        if self.playable and (intent := self.input.handle(event)):
            self.attempt(intent)
