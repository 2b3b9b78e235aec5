"""Runs commands in fresh processes, and takes the medians. It needs Linux, for a process's peak memory."""

import os
import statistics
import subprocess
import sys
from collections.abc import Hashable, Mapping
from pathlib import Path
from typing import NamedTuple, TypeVar

import generator

K = TypeVar("K", bound=Hashable)

LONG = 20  # seconds: a run that takes longer is not repeated

# A child's peak memory starts from that of its parent, so the parent is a small process that does nothing else.
# The peaks of the child's own children are added to it.
_STOPWATCH = """
import glob, os, sys, threading, time
def watch():
    while not time.sleep(0.2):
        try:
            for pid in " ".join(open(name).read() for name in glob.glob(f"/proc/{child}/task/*/children")).split():
                peaks[pid] = int(open(f"/proc/{pid}/status").read().split("VmHWM:")[1].split()[0])
        except (OSError, IndexError):
            pass
started, peaks = time.perf_counter(), {}
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=[(os.POSIX_SPAWN_DUP2, 2, 1)])
threading.Thread(target=watch, daemon=True).start()
_, status, usage = os.wait4(child, 0)
peak = usage.ru_maxrss + sum(peaks.values())
print(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, peak * 1024 / 1e6)
sys.exit(os.waitstatus_to_exitcode(status))
"""


class Trial(NamedTuple):
    command: list[str]
    folder: Path
    refusal: str = ""  # words of the error with which it must end


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def medians(trials: Mapping[K, Trial], repeats: int) -> dict[K, Cost]:
    """The trials take turns, so that a slow spell of the machine falls on all of them."""
    costs: dict[K, list[Cost]] = {key: [] for key in trials}
    for _ in range(repeats):
        for key, trial in trials.items():
            if not costs[key] or costs[key][0].seconds < LONG:
                costs[key].append(run(trial))
    return {key: Cost(*map(statistics.median, zip(*found, strict=True))) for key, found in costs.items()}


def run(trial: Trial) -> Cost:
    # Python keeps its bytecode, as it does for anything that pip has installed.
    environment = os.environ | {"PYTHONPATH": str(Path(generator.__file__).parents[1]), "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, "-S", "-c", _STOPWATCH, *trial.command]
    result = subprocess.run(command, cwd=trial.folder, env=environment, capture_output=True, text=True)
    if bool(result.returncode) != bool(trial.refusal) or trial.refusal not in result.stderr:
        raise SystemExit(f"{' '.join(trial.command)} failed in {trial.folder}:\n{result.stderr}")
    return Cost(*map(float, result.stdout.split()))
