"""The player's own screen reader, through prismatoid. A thread does all the waiting."""

import sys
import threading
from collections.abc import Callable
from importlib import import_module
from queue import SimpleQueue
from typing import Any, cast

from ...setup.bootstrap import SetupError, extra_ready, provide_extra
from ...text import Phrase

_PACKAGE, _LEAST = "prismatoid", (0, 18, 3)
_LEAST_PYTHON = (3, 11)
"""The package installs on 3.10, and then fails to import."""
_OLD_PYTHON = Phrase("Speech needs Python {needed} or newer, and this is Python {found}.")
_INSTALLING = Phrase("Installing speech. This happens once, and needs the internet.")
_NOT_INSTALLED = Phrase("Speech could not be installed, so it is off. {cause}")
_NOT_LOADED = Phrase("Speech could not be loaded, so it is off. {cause}")
_NO_SERVICE = Phrase("No screen reader or speech service answers, so speech is off.")


class Voice:
    """It connects as it is made, which can take many seconds."""

    def __init__(self) -> None:
        self.ready = False
        self.progress = ""
        self.failure = ""
        """Why it will never speak again."""
        self._waiting: SimpleQueue[tuple[str, bool] | None] = SimpleQueue()
        self._changed = threading.Event()
        """A service has come or gone, so the best may be another."""
        # A service that hangs must not keep the game from quitting.
        self._thread = threading.Thread(target=self._run, name="speech", daemon=True)
        self._thread.start()

    def say(self, words: str, interrupt: bool) -> None:
        self._waiting.put((words, interrupt))

    def close(self) -> None:
        self._waiting.put(None)
        self._thread.join(0.3 if self.ready else 0)

    def _run(self) -> None:
        if (found := sys.version_info[:2]) < _LEAST_PYTHON:
            self.failure = _OLD_PYTHON(needed=_dotted(_LEAST_PYTHON), found=_dotted(found))
            return
        try:
            if not extra_ready(_PACKAGE):
                self.progress = _INSTALLING()
            provide_extra(_PACKAGE, _LEAST)
            prism = import_module("prism")
            self._serve(prism.Context(on_availability=lambda *_: self._changed.set()))
        except SetupError as error:
            self.failure = _NOT_INSTALLED(cause=str(error))
        except ImportError as error:
            self.failure = _NOT_LOADED(cause=str(error))
        except Exception:  # each platform's service fails in ways of its own
            self.failure = _NO_SERVICE()

    def _serve(self, services: Any) -> None:
        output = _best(services)
        self.ready = True
        while batch := self._batch():
            if self._changed.is_set():
                self._changed.clear()
                output = _best(services)
            for words, interrupt in batch:
                try:
                    output(words, interrupt)
                except Exception:  # the screen reader was restarted, or changed for another
                    output = _best(services)
                    output(words, interrupt)

    def _batch(self) -> list[tuple[str, bool]]:
        """All that waits, less what would be interrupted at once. Empty when it is closed."""
        batch: list[tuple[str, bool]] = []
        while not batch or not self._waiting.empty():
            if (item := self._waiting.get()) is None:
                return []
            batch = [item] if item[1] else [*batch, item]
        return batch


def _dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


def _best(services: Any) -> Callable[[str, bool], None]:
    service = services.create_best()
    # `output` reaches a braille display too.
    output = service.output if service.features.supports_output else service.speak
    return cast(Callable[[str, bool], None], output)
