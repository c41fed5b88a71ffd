"""A scene that shows a session: its cards, a sidebar, and a notice at the foot."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Hashable
from itertools import groupby

import pygame

from ...play import events
from ...play.session import Session
from ...play.wording import game_title
from ..actions import Action, action_for
from ..board.layers import patches
from ..board.marks import Marks, Piece
from ..board.notice import Notice, Panel, notice_panel
from ..board.overlays import Curtain, curtain_panel, popup_panel
from ..board.sidebar import Status, Toolbar, buttons_of, status_pieces
from ..board.tabletop import Tabletop
from ..context import Context
from ..platform.devices import CANCEL, CONFIRM, Device, device, prompting
from ..platform.events import ARROWS, Hover, Input, Key, Press
from ..widgets.group import Group
from ..widgets.widget import Widget
from .routes import Transition
from .scene import Scene

Actions = dict[Action, Callable[[], Transition | None]]
_TOAST_LINES = 4.2


class BoardScene(Scene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.session = session
        self.title = game_title(session.game)
        self.board = Tabletop(context, session.game)
        self.group = Group()
        self.panel: Panel | None = None
        self.popup: tuple[Action, ...] = ()
        self._built_for: Hashable = None
        self._status_area = pygame.Rect()
        self._status: Status | None = None
        self._figures: list[Piece] = []
        self._marks = Marks()
        self._loose = Counter[Piece]()
        self._curtained = False
        session.listeners.append(self.hear)

    @abstractmethod
    def actions(self) -> Actions:
        """Those that can be used now. Of two with one key, the first has it."""

    @abstractmethod
    def toolbar(self) -> Toolbar: ...

    @abstractmethod
    def status(self) -> Status: ...

    @abstractmethod
    def notice(self) -> Notice | None: ...

    @abstractmethod
    def marks(self) -> Marks: ...

    def curtain(self) -> Curtain | None:
        return None

    def extras(self) -> Hashable:
        """What `adapt` depends on."""
        return None

    def adapt(self, widgets: list[Widget]) -> None:
        """A scene may change or add to the widgets whenever they are made."""

    def use_cards(self, event: Input) -> bool:
        """Offers the cards some input that no button took. Returns whether they used it."""
        return False

    def hear(self, event: events.Event) -> None:
        self.board.hear(event)
        if isinstance(event, events.Refused):
            self.context.toast.say(event.reason)
            self.context.audio.play("refuse")
        elif isinstance(event, events.Moved) and not event.follows:
            self.context.toast.hush()

    def act(self, action: Action) -> Transition | None:
        # A key or a click may have changed the game since the button was made.
        deed, self.popup = self.actions().get(action), ()
        return deed() if deed else None

    def open_popup(self, *actions: Action) -> None:
        self.popup, from_a_button = actions, self.group.focused is not None
        self.refresh()
        pad = device() is Device.GAMEPAD
        if self.panel and (pad or from_a_button):
            self.group.cycle(self.panel.buttons, pad=pad)

    def arrange(self) -> None:
        if self.board.arrange() or not self.context.appearance.resizing:
            self._built_for = None
            self.refresh()

    def close(self) -> None:
        self.session.listeners.remove(self.hear)
        self.group.replace([])
        self.panel = None

    def handle(self, event: Input) -> Transition | None:
        transition = self._key(event) if isinstance(event, Key) else self._point(event)
        if not isinstance(event, Hover):  # there may be many in a frame, and `tick` follows
            self.refresh()
        return transition

    def tick(self, elapsed: float) -> Transition | None:
        self.group.tick(elapsed)
        self.refresh()
        return None

    def refresh(self) -> None:
        """Makes the widgets anew if anything that they show has changed."""
        frame, theme, usable = (
            self.board.frame,
            self.context.appearance.theme,
            self.actions().keys(),
        )
        notice, curtain, toolbar = self.notice(), self.curtain(), self.toolbar()
        shown = notice, curtain, toolbar, self.popup
        state = frame, shown, tuple(usable), prompting(), self.extras()
        if state == self._built_for:
            return
        self._built_for, self._curtained = state, curtain is not None
        self.panel = notice and notice_panel(notice, frame, theme, self.act)
        self.board.leave_room(self.panel.rect.height + frame.margin if self.panel else 0)
        if curtain:
            self.panel = curtain_panel(curtain, frame, theme, self.act)
        elif self.popup:
            self.panel = popup_panel(self.popup, usable, frame, theme, self.act)
        buttons = buttons_of(toolbar, frame, usable, self.act)
        self._status_area = frame.panel.move_to(height=buttons[0].rect.top - frame.panel.top)
        self._status = None
        widgets: list[Widget] = [*(self.panel.buttons if self.panel else ()), *buttons]
        self.adapt(widgets)
        self.group.replace(widgets)

    @property
    def moving(self) -> bool:
        return self.board.moving

    def step(self, step: float) -> None:
        self.board.step(step)

    def snapshot(self) -> Hashable:
        self._marks = self.marks()
        if self._marks.cursor and self.group.focused:
            self._marks = self._marks._replace(cursor=None, landings=(), riders=())
        return self._marks._replace(aimed_at=None), self.group.snapshot(), self.board.layout

    def details(self) -> Hashable:
        if (status := self.status()) != self._status:
            size, theme = self.board.frame.type_size * 1.12, self.context.appearance.theme
            self._status, self._figures = (
                status,
                status_pieces(self._status_area, size, theme, status),
            )
        return self._marks.aimed_at, status

    def draw(self, surface: pygame.Surface, blend: float, only_motion: bool) -> list[pygame.Rect]:
        board = self.board
        layers = board.paint_bare() if self._curtained else board.paint(self._marks, blend)
        backdrop, repainted, low, high = layers
        # Counted, since two shadows in one place are darker than one.
        loose, self._loose = self._loose, Counter([*low, *self._figures, *high])
        changed = (piece for piece, _ in loose.items() ^ self._loose.items())
        clips = patches([*repainted, *changed]) if only_motion else [surface.get_rect()]
        for clip in clips:
            surface.set_clip(clip)
            backdrop.draw(surface)
            surface.fblits(low + self._figures)
            if self.panel:
                surface.blit(self.panel.image, self.panel.rect)
            self.group.draw(surface, self.context.appearance.theme)
            surface.fblits(high)
        return clips

    def toast_place(self) -> tuple[pygame.Rect, float]:
        area = self.board.frame.columns.copy()
        area.height -= self.panel.rect.height if self.panel and not self._curtained else 0
        size = self.board.frame.type_size
        return area if self._curtained else self._beside_long_columns(area, size), size

    def _beside_long_columns(self, area: pygame.Rect, size: float) -> pygame.Rect:
        """The widest part of the area whose foot has no cards, if that is wide enough for words."""
        layout = self.board.layout
        ends = map(layout.top, range(len(layout.position.columns)))
        runs = groupby(ends, lambda end: end.bottom < area.bottom - _TOAST_LINES * size)
        widest = max(([*run] for clear, run in runs if clear), key=len, default=[])
        if len(widest) in (0, 1, len(layout.position.columns)):
            return area
        return area.move_to(left=widest[0].left).move_to(width=widest[-1].right - widest[0].left)

    def _key(self, key: Key) -> Transition | None:
        group = self.group
        steering = key.pad and group.focused and not self._curtained
        if key.name == CANCEL and (self.popup or steering):
            self.popup, group.focus = (), None
            return None
        if key.name == "tab" or group.takes(key):
            outcome: Transition | None = group.handle(key)
            return outcome
        if key.chord in ARROWS and (self.popup or group.focused):
            self._steer(key)
            return None
        if key.name == CONFIRM and group.focused:
            return None  # such as one press too many on Undo, which must not pick up a card
        group.focus = None
        if not self.popup and self.use_cards(key):
            return None
        if action := action_for(key, self.actions()):
            return self.act(action)
        if key.chord in ("up", "down") and not key.repeat:
            group.cycle(group.widgets, pad=key.pad)
        return None

    def _steer(self, key: Key) -> None:
        """Among the buttons. Up from the top of them, or across to the columns, leaves them."""
        group, frame, (across, down) = self.group, self.board.frame, ARROWS[key.name]
        if self.popup and self.panel:
            if down:
                group.cycle(self.panel.buttons, back=down < 0, pad=key.pad)
            return
        assert group.focused
        aside = frame.sidebar.contains(group.focused.rect)
        near = [each for each in group.widgets if frame.sidebar.contains(each.rect) == aside]
        inwards = aside and across == (1 if frame.left_handed else -1)
        if not group.step(key, near if down else group.widgets) and (down < 0 or inwards):
            group.focus = None

    def _point(self, event: Input) -> Transition | None:
        if isinstance(event, Press):
            self.group.focus = None
            on_panel = self.panel and self.panel.rect.collidepoint(event.at)
            if self.popup and not on_panel:
                self.popup = ()
                return None
            if on_panel or self.group.covers(event.at):
                self.group.handle(event)
            else:
                self.use_cards(event)
            return None
        if not self.popup and self.use_cards(event):
            return None
        outcome: Transition | None = self.group.handle(event)
        return outcome
