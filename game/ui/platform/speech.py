"""The player's own screen reader, through prismatoid. A thread does all the waiting."""

import threading
from collections.abc import Callable
from importlib import import_module
from queue import SimpleQueue
from typing import Any, cast

from ...setup.bootstrap import SetupError, extra_ready, provide_extra
from ...text import Phrase

_PACKAGE, _LEAST = "prismatoid", (0, 18)
_INSTALLING = Phrase("Installing speech. This happens once, and needs the internet.")
_NOT_INSTALLED = Phrase("Speech could not be installed, so it is off. {cause}")
_NO_SERVICE = Phrase("No screen reader or speech service answers, so speech is off.")


class Voice:
    """It connects as it is made, which can take many seconds."""

    def __init__(self) -> None:
        self.ready = False
        self.progress = ""
        self.failure = ""
        """Why it will never speak again."""
        self._waiting: SimpleQueue[tuple[str, bool] | None] = SimpleQueue()
        # A service that hangs must not keep the game from quitting.
        self._thread = threading.Thread(target=self._run, name="speech", daemon=True)
        self._thread.start()

    def say(self, words: str, interrupt: bool) -> None:
        self._waiting.put((words, interrupt))

    def close(self) -> None:
        self._waiting.put(None)
        self._thread.join(0.3 if self.ready else 0)

    def _run(self) -> None:
        try:
            if not extra_ready(_PACKAGE):
                self.progress = _INSTALLING()
            provide_extra(_PACKAGE, _LEAST)
            self._serve(import_module("prism").Context())
        except SetupError as error:
            self.failure = _NOT_INSTALLED(cause=str(error))
        except Exception:  # each platform's service fails in ways of its own
            self.failure = _NO_SERVICE()

    def _serve(self, services: Any) -> None:
        output = _best(services)
        self.ready = True
        while batch := self._batch():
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


def _best(services: Any) -> Callable[[str, bool], None]:
    service = services.create_best()
    # `output` reaches a braille display too.
    output = service.output if service.features.supports_output else service.speak
    return cast(Callable[[str, bool], None], output)
