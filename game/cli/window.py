"""`[--variant V] [--deal N] [--language L] [FILE]`"""

import gc
import os
import sys
from argparse import ArgumentParser, Namespace

from .. import __version__
from ..rules import VARIANTS, Variant
from ..rules.notation import parse_deal_number, parse_variant, quoted
from ..rules.records import Reading
from ..setup.bootstrap import SetupError, provide
from ..setup.console import hand_over
from ..text.languages import LANGUAGES, SYSTEM, language_of
from .inputs import InputError, read_named

_LANGUAGES = ", ".join([*LANGUAGES, SYSTEM])


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a game record to open")
    parser.add_argument("--variant", metavar="GAME", help=", ".join(VARIANTS))
    parser.add_argument("--deal", metavar="N", help="go straight to this deal")
    parser.add_argument("--language", metavar="L", help=f"of the window, from now on: {_LANGUAGES}")
    parser.add_argument("--version", action="version", version=__version__)


def run(options: Namespace) -> int:
    variant = None if options.variant is None else parse_variant(options.variant)
    number = None if options.deal is None else parse_deal_number(options.deal)
    language = None if options.language is None else _language(options.language)
    if options.file is not None and (variant or number):
        raise InputError("a record names its own game and deal; leave out --variant and --deal")
    if options.file and options.file.isalpha() and not os.path.exists(options.file):
        raise InputError(f"'{options.file}' is neither a command nor a file (see --help)")
    reading = None if options.file is None else read_named(options.file)
    return open_window(variant, number, reading, language, piped=options.file == "-")


def open_window(
    variant: Variant | None = None,
    number: int | None = None,
    reading: Reading | None = None,
    language: str | None = None,
    piped: bool = False,
) -> int:
    provide()
    if sys.platform == "win32" and not piped and hand_over(sys.argv[1:]):
        return 0
    gc.disable()  # until the first frame: start-up makes no garbage worth looking for
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        from ..ui.launch import play  # only now is pygame sure to be installed
    except ImportError as error:
        raise SetupError(f"Russian Solitaire cannot start: {error}") from None

    return play(variant, number, reading, language)


def _language(name: str) -> str:
    if code := SYSTEM if name.lower() == SYSTEM else language_of(name):
        return code
    raise InputError(f"{quoted(name)} is an unknown language. The languages are {_LANGUAGES}.")
