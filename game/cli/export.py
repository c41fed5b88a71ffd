"""`export FILE`"""

import sys
import tempfile
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..play.storage.transfer import export_to
from .progress_file import stored_progress


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="where to write; - for standard output")


def run(options: Namespace) -> int:
    with stored_progress(only_reading=True) as database:
        if options.file != "-":
            export_to(database, Path(options.file))
            return 0
        with tempfile.TemporaryDirectory() as folder:
            export_to(database, path := Path(folder, "export"))
            sys.stdout.buffer.write(path.read_bytes())
    return 0
