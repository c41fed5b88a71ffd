"""Results as they come, over a progress bar."""

import sys
import threading
from contextlib import nullcontext, suppress
from importlib import import_module
from typing import Any

from ..setup.bootstrap import SetupError, provide


class Progress:
    """Prints results, and keeps a bar under them when standard error is a terminal."""

    def __init__(self, total: int) -> None:
        self._bar: Any = None
        if total > 1 and sys.stderr.isatty():
            with suppress(SetupError):  # offline in a bare clone, the work goes on without a bar
                provide("tqdm")
                tqdm = import_module("tqdm").tqdm
                tqdm.set_lock(threading.RLock())  # its own is a semaphore, which a kill would leak
                self._bar = tqdm(total=total, unit=" games", leave=False, dynamic_ncols=True)
        self._in_the_way = self._bar is not None and sys.stdout.isatty()

    def advance(self, line: str) -> None:
        with self._bar.external_write_mode() if self._in_the_way else nullcontext():
            print(line, flush=True)
        if self._bar is not None:
            self._bar.update()

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
