"""Runs `simulate`, and opens the shipped games' simulators."""

import json
from functools import cache

from support import ROOT, run

from generator.simulate.running import open_version
from generator.simulate.study import Setup


def simulated(game, *options, code=0):
    result = run("simulate", game, "--json", *options)
    assert result.exit_code == code, result.output
    return json.loads(result.stdout)


def values(report, topic):
    return {name: figure["value"] for name, figure in report["figures"][topic].items()}


@cache
def simulator(name, **setup):
    return open_version(str(ROOT / "content" / name), {}, Setup(**setup)).simulator
