"""Whatever stops a build, its folder holds one whole output."""

import errno
import itertools
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import ANY

import pytest
from support import ROOT, run, snapshot

from generator.base.problems import UsageError
from generator.storage import swap
from generator.storage.ledger import LEDGER
from generator.storage.writing import save_file, write_output

OLD = {"kit.pdf": b"old", "rulebook.pdf": b"old", "manifest.json": b"old"}
NEW = {"kit.pdf": b"new", "manifest.json": b"new", "editions/a.json": b"new"}
STEPS = 13  # three files, the ledger and the list of moves are flushed, four go, and four come
KILLED = f"""
import itertools, os, sys
from pathlib import Path
from generator.storage.writing import save_file, write_output

steps, replace = itertools.count(), Path.replace
Path.replace = lambda *paths: os._exit(9) if next(steps) == int(sys.argv[2]) else replace(*paths)
write_output(Path(sys.argv[1]), {NEW}.items(), outdates=["kit"])
"""


def everything(folder):
    return snapshot(folder), sorted(folder.rglob("*"))


def fail_at(monkeypatch, step, error, after=False):
    steps = itertools.count()

    def failing(original):
        def call(*arguments):
            is_due = next(steps) == step
            result = original(*arguments) if after or not is_due else None
            if is_due:
                raise error
            return result

        return call

    monkeypatch.setattr(os, "fsync", failing(os.fsync))
    monkeypatch.setattr(Path, "replace", failing(Path.replace))


@pytest.mark.parametrize("step", range(STEPS))
@pytest.mark.parametrize("after", [False, True])
@pytest.mark.parametrize("error", [KeyboardInterrupt, PermissionError])
def test_a_failure_at_any_step_changes_nothing(tmp_path, monkeypatch, step, after, error):
    write_output(tmp_path, OLD.items(), group="kit")
    before = everything(tmp_path)
    fail_at(monkeypatch, step, error, after)
    with pytest.raises(UsageError if error is PermissionError else error):
        write_output(tmp_path, NEW.items(), outdates=["kit"])
    assert everything(tmp_path) == before


@pytest.mark.parametrize(
    ("error", "step", "code", "words"),
    [
        (KeyboardInterrupt(), 7, 1, "Aborted"),
        (OSError(errno.ENOSPC, "No space left on device"), 1, 2, "No space left"),
        (PermissionError(errno.EACCES, "Access is denied"), 5, 2, "Close any PDF"),
    ],
)
def test_a_build_says_plainly_what_stopped_it(game, monkeypatch, error, step, code, words):
    game.build()
    before = everything(game.out)
    fail_at(monkeypatch, step, error)
    result = run("build", game.path, "-o", game.out, "--set", "reward=6")
    assert (result.exit_code, words in result.stderr, everything(game.out)) == (code, True, before)


def test_a_first_write_that_fails_leaves_no_folder(tmp_path, monkeypatch):
    fail_at(monkeypatch, 2, KeyboardInterrupt)
    with pytest.raises(KeyboardInterrupt):
        write_output(tmp_path / "output" / "en", NEW.items())
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("step", range(8))
def test_a_killed_writer_mixes_nothing_and_the_next_one_puts_it_right(tmp_path, step):
    write_output(tmp_path, OLD.items(), group="kit")
    assert subprocess.run([sys.executable, "-c", KILLED, tmp_path, str(step)], cwd=ROOT).returncode == 9
    left = {name: data for name, data in snapshot(tmp_path).items() if not name.startswith(".")}
    assert len(set(left.values())) <= 1
    assert "manifest.json" not in left or "kit.pdf" in left
    write_output(tmp_path, [("reprint.pdf", b"")])
    assert snapshot(tmp_path) == OLD | {"reprint.pdf": b"", LEDGER: ANY}


def test_a_single_file_is_never_absent(tmp_path, monkeypatch):
    save_file(tmp_path / "es.yaml", b"old", None)
    fail_at(monkeypatch, 2, AssertionError("a second move"))
    save_file(tmp_path / "es.yaml", b"new", b"old")
    assert snapshot(tmp_path) == {"es.yaml": b"new"}


def test_writers_take_turns(tmp_path):
    def write(number):
        return write_output(tmp_path, ((f"{name}.pdf", b"%d" % number) for name in range(30)))

    with ThreadPoolExecutor(4) as pool:
        assert [len(names) for names in pool.map(write, range(4))] == [30] * 4
    assert (len(list(tmp_path.iterdir())), len({file.read_bytes() for file in tmp_path.glob("*.pdf")})) == (31, 1)


def test_a_build_that_waits_in_vain_says_so(game, monkeypatch):
    monkeypatch.setattr(swap, "PATIENCE", 0)
    with swap.locked(game.out):
        result = run("build", game.path, "-o", game.out)
    assert (result.exit_code, "another Kitpress" in result.stderr, snapshot(game.out)) == (2, True, {})


def test_a_file_is_on_the_disk_before_it_replaces_another(tmp_path, monkeypatch):
    (path := tmp_path / "es.yaml").write_bytes(b"old")
    flushed = []
    monkeypatch.setattr(os, "fsync", lambda handle: flushed.append((os.fstat(handle).st_size, path.read_bytes())))
    save_file(path, b"newer", b"old")
    assert (flushed, path.read_bytes()) == ([(5, b"old")], b"newer")
