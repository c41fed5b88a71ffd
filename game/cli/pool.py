"""Work on several processes, with the results in order."""

import _thread
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeVar

from .inputs import ResourceError

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_MAX_JOBS = 61  # Windows cannot wait on more processes at once
_CHUNK_SECONDS, _MAX_CHUNK = 0.05, 256
_CHUNKS_AHEAD = 64
"""How far each process may run ahead of a slow game. It bounds memory over a huge range."""

# Each worker's own.
_working, _stopped = threading.Event(), threading.Event()


def in_order(
    work: Callable[[_Item], _Result], items: Iterable[_Item], jobs: int
) -> Generator[tuple[_Item, _Result], None, None]:
    """Each item with its result, as they come. Closing the generator ends its processes.

    `work` travels by pickle: a module's function, or a `partial` of one.
    """
    if jobs <= 1:
        yield from ((item, work(item)) for item in items)
        return
    from concurrent.futures import BrokenExecutor, wait  # slow, and a single job does without it

    jobs, supply = min(jobs, _MAX_JOBS), iter(items)
    ahead: deque[tuple[list[_Item], Future[tuple[list[_Result], float]]]] = deque()
    size, done, spent = 1, 0, 1e-6
    try:
        with _executor(jobs) as (executor, failed):
            while True:
                while len(ahead) < _CHUNKS_AHEAD * jobs and (chunk := list(islice(supply, size))):
                    with _starting():
                        ahead.append((chunk, executor.submit(_timed, work, chunk)))
                if not ahead:
                    return
                chunk, future = ahead.popleft()
                while not future.done():
                    if failed.is_set():
                        raise ResourceError("cannot start more threads; try --jobs 1")
                    wait([future], timeout=0.2)  # on Windows, Ctrl+C is heard only between waits
                results, seconds = future.result()
                yield from zip(chunk, results, strict=True)
                # Chunks grow while the work is quick beside the cost of a message.
                done, spent = done + len(chunk), spent + seconds
                size = 1 + min(int(_CHUNK_SECONDS * done / spent), done // 16, _MAX_CHUNK)
    except BrokenExecutor:
        raise ResourceError("a process died; if memory ran out, try fewer --jobs") from None


@contextmanager
def _executor(jobs: int) -> Iterator[tuple["Executor", threading.Event]]:
    """With an event that tells if its own thread dies, which before Python 3.12 is a hang."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import active_children, get_context

    # If we are killed, Python's helper tidies up after us, and need not say so.
    os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
    context = get_context("spawn")
    with _starting():
        listening, running = context.Pipe(duplex=False)
        executor = ProcessPoolExecutor(jobs, context, _start_worker, (listening,))
    failed, others, hook = threading.Event(), set(active_children()), threading.excepthook
    threading.excepthook = lambda _: failed.set()
    try:
        yield executor, failed
    finally:
        running.close()
        with suppress(RuntimeError):  # its thread may be the one that could not start
            executor.shutdown(cancel_futures=True)
        threading.excepthook = hook
        for left_over in set(active_children()) - others:
            left_over.kill()


@contextmanager
def _starting() -> Iterator[None]:
    """Holds Ctrl+C back. A child inherits the hold, so it is safe until it has its own handler."""
    from concurrent.futures import BrokenExecutor

    if sys.platform != "win32":
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    except BrokenExecutor:
        raise
    except (OSError, RuntimeError) as error:
        cause = getattr(error, "strerror", error)
        raise ResourceError(f"cannot start more processes ({cause}); try --jobs 1") from None
    finally:
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _timed(work: Callable[[_Item], _Result], chunk: list[_Item]) -> tuple[list[_Result], float]:
    start = time.perf_counter()
    try:
        _working.set()
        _give_up_if_stopped()
        return [work(item) for item in chunk], time.perf_counter() - start
    finally:
        _working.clear()


def _start_worker(listening: Any) -> None:
    signal.signal(signal.SIGINT, _give_up_if_stopped)
    try:
        threading.Thread(target=_follow_parent, args=(listening,), daemon=True).start()
    except RuntimeError:
        os._exit(1)  # the parent reports it, in one line


def _give_up_if_stopped(*_: object) -> None:
    """Only the work is cut short: a result cut off halfway would hang the executor."""
    if _working.is_set() and _stopped.is_set():
        raise KeyboardInterrupt


def _follow_parent(listening: Any) -> None:
    from multiprocessing import parent_process

    with suppress(EOFError, OSError):
        listening.recv()  # until the parent closes its end, or is killed
    _stopped.set()
    _thread.interrupt_main()
    if parent := parent_process():
        parent.join()
        os._exit(1)
