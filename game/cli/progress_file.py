"""The player's stored data, for the commands that use it."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

from ..play.storage.database import Database
from ..play.storage.folder import player_folder
from ..play.storage.transfer import NoRoomError, TransferError
from ..play.storage.troubles import NewerFormatError
from ..setup.bootstrap import provide
from .inputs import InputError, ResourceError


@contextmanager
def stored_progress(only_reading: bool) -> Iterator[Database]:
    """What the player should know about it is printed at the end."""
    try:
        folder = player_folder()
    except ImportError:
        provide()
        folder = player_folder()
    try:
        with closing(Database(folder, only_reading)) as database:
            yield database
    except NoRoomError as error:
        raise ResourceError(str(error)) from None
    except (NewerFormatError, TransferError) as error:
        raise InputError(str(error)) from None
    for notice in database.notices:
        print(notice, file=sys.stderr)
