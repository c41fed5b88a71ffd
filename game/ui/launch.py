"""Opens the window, and reports an error that nobody foresaw."""

import sys
import tempfile
import time
import traceback
from contextlib import closing, suppress
from pathlib import Path

import pygame

from .. import __version__
from ..play.player import Player
from ..play.settings import Settings
from ..play.storage.database import Database
from ..play.storage.folder import player_folder
from ..rules import Variant
from ..rules.records import Reading
from ..rules.variants import RUSSIAN
from ..setup.alerts import alert
from ..text import tr
from ..text.languages import SYSTEM
from .app import App
from .appearance import Appearance
from .context import Context
from .platform.display import Display
from .platform.language import follow_language
from .scenes.routes import Arrival, Route, ToMenu, ToTable

LOG_NAME = "russian-solitaire-error.log"


def play(
    variant: Variant | None,
    number: int | None,
    reading: Reading | None,
    language: str | None = None,
) -> int:
    """Runs the game until the player quits, and returns the exit status."""
    folder = player_folder()
    # Trouble with the saved data is put into words before the settings can be read.
    follow_language(Settings(language=language or SYSTEM))
    try:
        with closing(Database(folder)) as database:
            player = Player(database)
            if language:
                player.choose(language=language)
            follow_language(player.settings)
            _run(player, variant, number, reading)
    except Exception as error:
        # The game is not saved again: the last good save is worth more than a doubtful one.
        _report(error, folder)
        return 1
    return 0


def _run(
    player: Player, variant: Variant | None, number: int | None, reading: Reading | None
) -> None:
    if variant:
        player.choose(variant=variant.name)
    display, appearance = Display(player), Appearance(player)
    with closing(Context(player, appearance)) as context:
        first: Route = ToMenu()
        if reading:
            from .scenes.pasting import open_reading  # like a scene, it loads when wanted

            first = open_reading(context, reading)
        elif number:
            first = ToTable(context.dealer.numbered(variant or RUSSIAN, number), Arrival.NEW)
        sys.setswitchinterval(0.0005)  # the thread that starts the solver must hand back quickly
        app = App(context, display, first)
        with suppress(KeyboardInterrupt):
            app.run()
        app.close()


def _report(error: Exception, folder: Path) -> None:
    if isinstance(error, pygame.error) and not pygame.display.get_init():
        alert(tr("Russian Solitaire cannot open a window: {cause}", cause=str(error)))
        return
    message = tr(
        "Russian Solitaire met an unexpected error. Your game is saved as of its last move."
    )
    if log := _write_log(error, folder):
        message += "\n" + tr("The details are in {path}", path=str(log))
    print(message, file=sys.stderr)
    with suppress(pygame.error):
        pygame.display.message_box(tr("Russian Solitaire"), message, message_type="error")


def _write_log(error: Exception, preferred: Path) -> Path | None:
    heading = (
        f"{time.strftime('%Y-%m-%d %H:%M:%S')}  Russian Solitaire {__version__}, "
        f"Python {sys.version.split()[0]}, pygame-ce {pygame.version.ver}, {sys.platform}"
    )
    for folder in (preferred, Path(tempfile.gettempdir())):
        with suppress(OSError), (folder / LOG_NAME).open("a", encoding="utf-8") as log:
            print(heading, file=log)
            traceback.print_exception(error, file=log)
            return folder / LOG_NAME
    traceback.print_exception(error)
    return None
