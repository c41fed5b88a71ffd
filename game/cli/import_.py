"""`import FILE`"""

import sys
import tempfile
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..play.storage.transfer import LARGEST, TransferError, check_import, import_from
from .inputs import InputError, ResourceError
from .progress_file import stored_progress


def declare(parser: ArgumentParser) -> None:
    about = "an export, or any release's stored data; - for standard input"
    parser.add_argument("file", metavar="FILE", help=about)


def run(options: Namespace) -> int:
    if options.file != "-":
        return _merge(Path(options.file))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "standard input")
        path.write_bytes(sys.stdin.buffer.read(LARGEST + 1))
        try:
            return _merge(path)
        except InputError as error:
            raise InputError(str(error).replace(str(path), path.name)) from None


def _merge(path: Path) -> int:
    try:
        check_import(path)  # before any open window loses its turn
    except TransferError as error:
        raise InputError(str(error)) from None
    with stored_progress(only_reading=False) as database:
        said = import_from(database, path)
        if not database.flush():
            raise ResourceError(f"nothing was imported. {database.why_not_saving}")
    print(*said)
    return 0
