"""`solve`, and the batch machinery under it."""

import errno
import io
import json
import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import closing
from itertools import count, islice
from pathlib import Path
from unittest.mock import Mock

import pytest

from game.cli import batch, main
from game.cli.inputs import ResourceError
from game.rules import VARIANTS, deal, parse_record
from game.rules.notation import column_lines

HUGE = "1-99999999999999999999"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")


def rows(capsys, *words):
    assert main(["solve", *map(str, words), "--json"]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.fixture
def endless():
    """A run over every deal, on two processes, that has printed its first line."""
    # Tests started in a shell's background ignore Ctrl+C, and the child would inherit that.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = subprocess.Popen(
        [sys.executable, "-m", "main", "solve", "russian", HUGE, "--jobs", "2"],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )
    signal.signal(signal.SIGINT, before)
    with process:
        try:
            assert process.stdout.readline() == "russian 1: unwinnable\n"
            yield process
        finally:
            process.kill()


def test_json_has_a_line_a_deal_in_the_order_asked(capsys):
    found = rows(capsys, "russian", 47, "15-16", "#47", "--jobs", 1)
    assert [(row["deal"], row["verdict"]) for row in found] == [
        ("47", "winnable"),
        ("15", "unwinnable"),
        ("16", "winnable"),
        ("47", "winnable"),
    ]
    assert parse_record("russian 47\n" + " ".join(found[0]["moves"])).end().won
    assert found[1]["moves"] == []
    assert all(isinstance(row["seconds"], float) for row in found)


def test_several_processes_give_the_same_answers(capsys):
    one, two = (rows(capsys, "russian", "1-120", "--jobs", jobs) for jobs in (1, 2))
    assert [row | {"seconds": 0} for row in two] == [row | {"seconds": 0} for row in one]


def test_text_and_the_summary(capsys):
    assert main(["solve", "russian", "15-16", "--jobs", "1"]) == 0
    out, err = capsys.readouterr()
    assert out.startswith("russian 15: unwinnable\nrussian 16: winnable in ")
    assert err.startswith("2 games in ")
    assert err.endswith(": 1 winnable (50.0%), 1 unwinnable (50.0%), 0 unknown (0.0%)\n")


def test_running_out_of_time_is_unknown(capsys):
    (row,) = rows(capsys, "russian-cell", 100623, "--seconds", "1e-9")
    assert (row["verdict"], row["moves"]) == ("unknown", [])


def test_records_are_solved_from_where_they_end(capsys, tmp_path, monkeypatch):
    record = "russian 47\nAC-F TH-3\n"
    (tmp_path / "game.txt").write_text(record)
    cards = "\n".join(["russian", *column_lines(deal(VARIANTS["russian"], 1))])
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(cards.encode())))
    first, second = rows(capsys, "--file", tmp_path / "game.txt", "-", "--jobs", 2)
    assert first["deal"] == "47"
    assert parse_record(record + " ".join(first["moves"])).end().won
    assert (second["deal"], second["verdict"]) == (None, "unwinnable")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "name a game"),
        ("russian", "name the deals"),
        ("klondike 1", "klondike"),
        ("russian 1 0", "'0'"),
        ("russian -5", "'-5'"),
        ("russian 5-", "'5-'"),
        ("russian 9-3", "backwards"),
        ("russian 1-2-3", "'1-2-3'"),
        ("russian 1-100000000000000000000", "no deal"),
        ("russian 100,200,300", "'100,200,300' is ambiguous"),
        ("russian 1-31,999", "ambiguous"),
        ("russian ms32000-ms32005", "one by one"),
        ("russian one", "'one'"),
        ("russian 1 --seconds 0", "--seconds"),
        ("russian 1 --seconds nan", "--seconds"),
        ("russian 1 --seconds soon", "'soon'"),
        ("russian 1 --jobs 0", "--jobs"),
        ("russian 1 --file game.txt", "not both"),
        ("--file no-such-record.txt", "no-such-record.txt"),
    ],
)
def test_bad_input_gets_one_line(capsys, words, cause):
    assert main(["solve", *words.split()]) == 2
    out, err = capsys.readouterr()
    assert not out
    assert cause in err and err.count("\n") == 1


def test_progress_shows_on_a_terminal_and_is_wiped(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["solve", "russian", "1-3", "--jobs", "1"])
    *_, shown, wiped, summary = capsys.readouterr().err.split("\r")
    assert "/3 " in shown
    assert wiped.isspace()
    assert summary.startswith("3 games")


@pytest.mark.parametrize(
    ("word", "deals"),
    [
        ("16,33,46-47,", ["16", "33", "46", "47"]),
        ("1,000-1,001", ["1000", "1001"]),
        ("1234-5678-9012", ["123456789012"]),
        ("ms32000,32000", ["ms32000", "32000"]),
    ],
)
def test_deals_come_in_lists_and_in_groups_of_digits(capsys, word, deals):
    assert [row["deal"] for row in rows(capsys, "russian", word, "--jobs", 1)] == deals


@pytest.mark.parametrize(
    ("target", "error", "cause"),
    [
        ("game.cli.solve.solve", MemoryError(), "too little memory"),
        ("game.cli.progress.Progress.advance", OSError(errno.ENOSPC, "No space left"), "No space"),
        ("multiprocessing.process.BaseProcess.start", OSError(errno.EAGAIN, "No"), "--jobs 1"),
    ],
)
def test_a_system_that_runs_short_gets_one_line(capsys, monkeypatch, target, error, cause):
    monkeypatch.setattr(target, Mock(side_effect=error))
    assert main(["solve", "russian", "1-2", "--jobs", "2" if "jobs" in cause else "1"]) == 1
    err = capsys.readouterr().err
    assert cause in err and err.count("\n") == 1


def test_closing_the_pool_cuts_slow_work_short():
    with closing(batch.in_order(exec, ["pass", *["while True: pass"] * 9], 2)) as results:
        assert next(results) == ("pass", None)
    assert not multiprocessing.active_children()


def test_the_pool_takes_only_what_it_needs_of_an_endless_supply():
    with closing(batch.in_order(hex, count(), 2)) as results:
        assert list(islice(results, 500)) == [(n, hex(n)) for n in range(500)]


def test_a_process_that_dies_is_reported():
    with pytest.raises(ResourceError, match="a process died"):
        list(batch.in_order(os._exit, [1, 1], 2))


# Each child holds standard error open, so reading it to its end proves that none is left.


def test_a_closed_pipe_ends_it_quietly(endless):
    endless.stdout.close()
    assert endless.stderr.read() == ""
    assert endless.wait() == 141


@posix_only
def test_ctrl_c_ends_it_with_a_summary(endless):
    os.killpg(endless.pid, signal.SIGINT)
    _, err = endless.communicate()
    assert err.startswith("Stopped. ") and err.count("\n") == 1
    assert endless.returncode == 130


@posix_only
@pytest.mark.parametrize("send", ["kill", "killpg"])
def test_a_request_to_end_closes_the_pool_in_order(request, monkeypatch, send):
    monkeypatch.setenv("PYTHONWARNINGS", "default")  # so that a leaked semaphore would be told
    endless = request.getfixturevalue("endless")
    getattr(os, send)(endless.pid, signal.SIGTERM)
    assert endless.communicate()[1] == ""
    assert endless.returncode == 128 + signal.SIGTERM


def test_killing_it_leaves_no_process_behind(endless):
    # Python itself complains if it is orphaned while still starting.
    assert len(list(islice(endless.stdout, 300))) == 300
    endless.kill()
    assert endless.communicate()[1] == ""
