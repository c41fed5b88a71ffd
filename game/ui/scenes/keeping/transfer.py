"""Export and Import: naming the file that carries the player's progress."""

import os
from abc import abstractmethod
from datetime import date
from itertools import count
from pathlib import Path

from ....play.storage.transfer import TransferError, export_to, import_from, is_progress
from ....text import tr
from ...context import Context
from ...widgets.field import Entry, Field
from ...widgets.page import Page, row
from ..form import Form
from ..routes import Back, Quit, ToExport, ToImport, ToMenu, Transition

_STEM = "russian-solitaire-progress"
_LONGEST_PATH = 1000


class _FileForm(Form):
    def __init__(self, context: Context, path: Path | None) -> None:
        super().__init__(context)
        self.entry = Entry(_LONGEST_PATH)
        self.entry.insert(str(path or ""))
        self._error = ""

    @abstractmethod
    def words(self) -> tuple[str, str, str]:
        """The title, what will happen, and the button."""

    @abstractmethod
    def use(self, path: Path) -> Transition:
        """May raise TransferError."""

    def build(self, page: Page) -> None:
        theme, (title, about, deed) = page.theme, self.words()
        page.panel((100, 150, 760, 340))
        page.text(title, (480, 192), 28, theme.accent, "Bold", "center", 712)
        box = page.rect((124, 230, 712, 48))
        page.add(Field(box, tr("The file's path"), 18 * page.scale, self.entry, self.submit))
        page.paragraph(
            self._error or about, (126, 294), 708, 17, theme.bad if self._error else theme.muted
        )
        go, cancel = row((224, 420, 512, 48), 2)
        page.button(go, deed, self.submit, 19, primary=True)
        page.button(cancel, tr("Cancel"), Back, 19)

    def submit(self) -> Transition | bool:
        typed = self.entry.text.strip().strip("\"'")  # Explorer copies a path in quotes
        try:
            if typed:
                return self.use(Path.home() / os.path.expanduser(typed))
            self._error = tr("Type the file's path first.")
        except TransferError as error:
            self._error = str(error)
        self.group.focus = 0
        return True


class Export(_FileForm):
    def __init__(self, context: Context, route: ToExport) -> None:
        super().__init__(context, _new_file(_usual_places()[0], context.player.today()))
        self._quitting = route.quitting

    def words(self) -> tuple[str, str, str]:
        about = tr(
            "This file will hold your results, stars, streaks, settings and unfinished games. "
            "On another computer, drop it on the game's window."
        )
        return tr("Export progress"), about, tr("Export")

    def use(self, path: Path) -> Transition:
        path = _new_file(path, self.context.player.today()) if os.path.isdir(path) else path
        export_to(self.context.player.database, path)
        self.context.toast.say(tr("Exported to {path}", path=str(path)), important=True)
        return Quit(anyway=True) if self._quitting else Back()


class Import(_FileForm):
    def __init__(self, context: Context, route: ToImport) -> None:
        found = (file for place in _usual_places() for file in place.glob(f"{_STEM}*"))
        latest = max(filter(is_progress, found), key=os.path.getmtime, default=None)
        super().__init__(context, route.dropped or latest)
        self._dropped = route.dropped is not None

    def words(self) -> tuple[str, str, str]:
        about = tr(
            "Drop an exported file on this window, or type where it is. "
            "Its progress is added to yours."
        )
        return tr("Import progress"), about, tr("Import")

    def use(self, path: Path) -> Transition:
        for sentence in import_from(self.context.player.database, path):
            self.context.toast.say(sentence, important=True)
        self.context.read_settings()
        return ToMenu()  # the game on the table may have gone further in the file

    def tick(self, elapsed: float) -> Transition | None:
        if self._dropped:
            self._dropped = False
            if isinstance(outcome := self.submit(), Transition):
                return outcome
            self.arrange()
        return super().tick(elapsed)


def _new_file(folder: Path, day: date) -> Path:
    """An export made earlier in the day may be all that holds an unsaved game."""
    names = (f"{_STEM}-{day}{f'-{n}' * (n > 1)}.sqlite" for n in count(1))
    return next(folder / name for name in names if not os.path.lexists(folder / name))


def _usual_places() -> list[Path]:
    places = (Path.home() / name for name in ("Documents", "Desktop", "Downloads"))
    return [*filter(os.path.isdir, places), Path.home()]
