"""Whatever stops a build, its folder holds one whole output."""

import errno
import itertools
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support import ROOT, run, snapshot

from generator.export import lock
from generator.export.files import replace_files

OLD = {"kit.pdf": b"old", "rulebook.pdf": b"old", "manifest.json": b"old"}
NEW = {"kit.pdf": b"new", "manifest.json": b"new", "editions/a.json": b"new"}
STEPS = 10  # three files and the list of moves are written, three go, and three come
KILLED = f"""
import itertools, os, sys
from pathlib import Path
from generator.export.files import replace_files

steps, replace = itertools.count(), Path.replace
Path.replace = lambda *paths: os._exit(9) if next(steps) == int(sys.argv[2]) else replace(*paths)
replace_files(Path(sys.argv[1]), {NEW}.items(), ["rulebook.pdf"])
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

    for name in ("write_bytes", "replace"):
        monkeypatch.setattr(Path, name, failing(getattr(Path, name)))


@pytest.mark.parametrize("step", range(STEPS))
@pytest.mark.parametrize("after", [False, True])
@pytest.mark.parametrize("error", [KeyboardInterrupt, PermissionError])
def test_a_failure_at_any_step_changes_nothing(tmp_path, monkeypatch, step, after, error):
    replace_files(tmp_path, OLD.items())
    before = everything(tmp_path)
    fail_at(monkeypatch, step, error, after)
    with pytest.raises(error):
        replace_files(tmp_path, NEW.items(), ["rulebook.pdf"])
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
        replace_files(tmp_path / "output" / "en", NEW.items())
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("step", range(6))
def test_a_killed_writer_mixes_nothing_and_the_next_one_puts_it_right(tmp_path, step):
    replace_files(tmp_path, OLD.items())
    assert subprocess.run([sys.executable, "-c", KILLED, tmp_path, str(step)], cwd=ROOT).returncode == 9
    left = {name: data for name, data in snapshot(tmp_path).items() if not name.startswith(".")}
    assert len(set(left.values())) <= 1
    assert "manifest.json" not in left or "kit.pdf" in left
    replace_files(tmp_path, [("reprint.pdf", b"")])
    assert snapshot(tmp_path) == OLD | {"reprint.pdf": b""}


def test_a_single_file_is_never_absent(tmp_path, monkeypatch):
    replace_files(tmp_path, [("es.yaml", b"old")])
    fail_at(monkeypatch, 2, AssertionError("a second move"))
    replace_files(tmp_path, [("es.yaml", b"new")])
    assert snapshot(tmp_path) == {"es.yaml": b"new"}


def test_writers_take_turns(tmp_path):
    def write(number):
        return replace_files(tmp_path, ((f"{name}.pdf", b"%d" % number) for name in range(30)))

    with ThreadPoolExecutor(4) as pool:
        assert [len(names) for names in pool.map(write, range(4))] == [30] * 4
    assert (len(list(tmp_path.iterdir())), len(set(snapshot(tmp_path).values()))) == (30, 1)


def test_a_build_that_waits_in_vain_says_so(game, monkeypatch):
    monkeypatch.setattr(lock, "PATIENCE", 0)
    with lock.locked(game.out):
        result = run("build", game.path, "-o", game.out)
    assert (result.exit_code, "another Kitpress" in result.stderr, snapshot(game.out)) == (2, True, {})


def test_the_lock_for_windows(tmp_path, monkeypatch):
    def refuse(path):
        raise PermissionError

    monkeypatch.setattr(lock, "_lock", lock._by_open_file)
    monkeypatch.setattr(lock, "PATIENCE", 0)
    (tmp_path / ".kitpress-lock").touch()  # by a writer that was killed
    with lock.locked(tmp_path), monkeypatch.context() as while_open:
        while_open.setattr(Path, "unlink", refuse)
        with pytest.raises(OSError, match="another Kitpress"):
            replace_files(tmp_path, NEW.items())
    assert not list(tmp_path.iterdir())
