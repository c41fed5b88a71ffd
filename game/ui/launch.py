"""Opens the window as early as it can, and reports an error that nobody foresaw."""

import sys
import tempfile
import time
import traceback
from contextlib import closing, suppress
from pathlib import Path

import pygame

from .. import __version__
from ..play.player import Player
from ..play.storage.database import Database
from ..play.storage.folder import player_folder
from ..rules import Record, Variant
from ..rules.variants import RUSSIAN
from .appearance import Appearance
from .board.frame import Frame
from .platform.display import Display

LOG_NAME = "russian-solitaire-error.log"


def play(variant: Variant | None, number: int | None, record: Record | None) -> int:
    """Runs the game until the player quits, and returns the exit status."""
    folder = player_folder()
    try:
        with closing(Database(folder)) as database:
            _run(Player(database), variant, number, record)
    except Exception as error:
        # The game is not saved again: the last good save is worth more than a doubtful one.
        _report(error, folder)
        return 1
    return 0


def _run(
    player: Player, variant: Variant | None, number: int | None, record: Record | None
) -> None:
    if variant:
        player.choose(variant=variant.name)
    display, look = Display(player), Appearance(player)
    _lay_the_table(display, look, with_pack=number is not None)
    # Loading the rest takes a third of the start, so it comes once there is something to see.
    from .app import App
    from .context import Context
    from .scenes.scene import Open
    from .scenes.starting import begin, open_record

    sys.setswitchinterval(0.0005)  # the thread that starts the solver must hand back quickly
    with closing(Context(player, look)) as context:
        first = open_record(record) if record else Open("menu")
        if number:
            first = begin(context.dealer.numbered(variant or RUSSIAN, number))
        app = App(context, display, first)
        with suppress(KeyboardInterrupt):
            app.run()
        app.close()


def _lay_the_table(display: Display, look: Appearance, with_pack: bool) -> None:
    """The felt, and the pack that the deal is about to leave."""
    look.size = display.surface.size
    display.surface.blit(look.felt(), (0, 0))
    if with_pack:
        frame = Frame(look.size, RUSSIAN, look.left_handed)
        display.surface.blit(look.deck(frame.unit).back(), frame.pack)
    display.window.flip()


def _report(error: Exception, folder: Path) -> None:
    if isinstance(error, pygame.error) and not pygame.display.get_init():
        from ..setup.alerts import alert

        alert(f"Russian Solitaire cannot open a window: {error}")
        return
    message = "Russian Solitaire met an unexpected error. Your game is saved as of its last move."
    if log := _write_log(error, [folder, Path(tempfile.gettempdir())]):
        message += f"\nThe details are in {log}"
    print(message, file=sys.stderr)
    with suppress(pygame.error):
        pygame.display.message_box("Russian Solitaire", message, message_type="error")


def _write_log(error: Exception, folders: list[Path]) -> Path | None:
    heading = (
        f"{time.strftime('%Y-%m-%d %H:%M:%S')}  Russian Solitaire {__version__}, "
        f"Python {sys.version.split()[0]}, pygame-ce {pygame.version.ver}, {sys.platform}"
    )
    for folder in folders:
        with suppress(OSError), (folder / LOG_NAME).open("a", encoding="utf-8") as log:
            print(heading, file=log)
            traceback.print_exception(error, file=log)
            return folder / LOG_NAME
    traceback.print_exception(error)
    return None
