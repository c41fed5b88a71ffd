"""A spawned process that answers one question at a time. No call here makes the window wait."""

import multiprocessing
import os
import signal
import threading
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple

from .questions import Question


class ProcessLostError(Exception):
    """The process died, or could not be started."""


class Reply(NamedTuple):
    """Says that the process is free again."""

    answer: object = None
    """None at the start, and where the question was dropped."""


class SolverProcess:
    def __init__(self) -> None:
        self._pipe: Any = None  # its class differs on Windows
        self._process: BaseProcess | None = None
        # Spawning would hold up a frame.
        self._starter = threading.Thread(target=self._start, daemon=True)
        self._starter.start()

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def send(self, question: Question[Any] | None) -> None:
        """Asks a free process a question; None tells a busy one to drop its work."""
        with suppress(OSError):  # `receive` reports the loss
            self._pipe.send(question)

    def receive(self) -> Reply | None:
        if self._starter.is_alive():
            return None
        if self._process is None:
            raise ProcessLostError
        try:
            return Reply(self._pipe.recv()) if self._pipe.poll() else None
        except (EOFError, OSError):
            raise ProcessLostError from None

    def close(self) -> None:
        self._starter.join()
        if self._process:
            self._process.kill()
            self._pipe.close()
            threading.Thread(target=self._process.join, daemon=True).start()

    def _start(self) -> None:
        with suppress(OSError):  # `receive` reports it
            spawn = multiprocessing.get_context("spawn")
            self._pipe, far_end = spawn.Pipe()
            with far_end:
                process = spawn.Process(target=_serve, args=(far_end,), daemon=True)
                process.start()
            self._process = process


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(2)  # frames come first, but a busy machine must not starve the hints
    threading.Thread(target=_die_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        pipe.send(None)
        while True:
            if question := pipe.recv():
                answer = question.answer(pipe.poll)
                pipe.send(None if pipe.poll() else answer)


def _die_with_parent() -> None:
    # A daemon process outlives a parent that is killed.
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
