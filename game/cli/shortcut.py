"""`shortcut`"""

from argparse import ArgumentParser, Namespace

from ..setup.places import SetupError
from ..setup.shortcut import add_shortcut, remove_shortcut, shortcut_path
from .inputs import InputError


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("--remove", action="store_true", help="take it out of the menu again")


def run(options: Namespace) -> int:
    try:
        if options.remove:
            remove_shortcut()
            print(f"Removed {shortcut_path()}")
        else:
            print(f"Added {add_shortcut()}")
    except SetupError as error:
        raise InputError(str(error)) from None
    return 0
