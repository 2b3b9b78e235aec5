"""The real command, where neither the console nor the system's default encoding is UTF-8."""

import json
import os
import subprocess
import sys

import pytest
from support import ROOT

THAI = "ความปลอดภัย"


@pytest.fixture(params=["cp1252", "cp437"])
def kitpress(request, tmp_path):
    legacy = {"PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "LC_ALL": "C", "PYTHONIOENCODING": request.param}
    environment = os.environ | legacy | {"PYTHONPATH": str(ROOT), "KITPRESS_DEBUG": "1"}

    def call(*arguments, code=0):
        # A file that is opened with the system's encoding would be misread on Windows.
        strict = ["-X", "warn_default_encoding", "-W", "error::EncodingWarning"]
        command = [sys.executable, *strict, "-m", "generator", *map(str, arguments)]
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding=request.param)
        assert (done.returncode, "Traceback" in done.stderr) == (code, False), done.stderr
        return done.stdout

    return call


def test_commands_work_and_their_json_is_whole(game, kitpress):
    game.edit("game.yaml", "Village Needs", f"Koinè {THAI}").edit("needs.yaml", "Safety", THAI)
    assert "is ready to print" in kitpress("build", game.path, "-o", game.out)
    kitpress("translate", "init", game.path, "es")
    kitpress("translate", "export", game.path, "es", "es.po")
    assert THAI in game.read("locales/es.yaml")
    assert "Pieces" in kitpress("diff", game.out, game.path, "--set", "reward=6")

    game.edit("needs.yaml", THAI, "Señal")
    changes = json.loads(kitpress("diff", game.out, game.path, "--json"))["fields"]
    assert changes["needs/safety"]["title"] == {"old": THAI, "new": "Señal"}
    game.edit("needs.yaml", "shield", "señal")
    assert "needs.yaml:4:9: error" in kitpress("check", game.path, code=1)
    assert "señal" in json.loads(kitpress("check", game.path, "--json", code=1))["problems"][0]["message"]
