"""Use the zip under Wine as a person would, from a path with spaces and accents: make wine."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path
from subprocess import PIPE
from typing import Any
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

from scripts.windows.pack import NAME, ZIP

_OPENER = build_opener(ProxyHandler({}))
# Holds a PDF open, as a viewer does, while a build tries to replace it.
_HOLD_AND_BUILD = """
import subprocess, sys
with open("output/koine/en/kit.pdf", "rb"):
    command = [sys.executable, "-m", "generator", "build", "koine", "--paper", "letter"]
    done = subprocess.run(command, capture_output=True)
print(done.returncode, done.stderr.decode())
"""


def expect(is_so: object, what: str) -> None:
    if not is_so:
        sys.exit(f"Failed: {what}")
    print(f"Under Wine, {what}", flush=True)


def run(*command: str | Path, cwd: Path | None = None) -> str:
    """Every stream is a pipe: Python under Wine cannot start with some kinds of file for one."""
    done = subprocess.run(command, cwd=cwd, input=b"", capture_output=True, timeout=300, check=False)
    if done.returncode:
        sys.exit(f"{(done.stdout + done.stderr).decode(errors='replace')}\nFailed: {' '.join(map(str, command))}")
    return done.stdout.decode(errors="replace")


def files_of(folder: Path) -> dict[Path, str]:
    found = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder): hashlib.sha256(path.read_bytes()).hexdigest() for path in found}


def launcher(program: Path, name: str) -> tuple[str, ...]:
    return "wine", "cmd", "/c", "call", "Z:" + str(program / name).replace("/", "\\")


def try_commands(program: Path, work: Path) -> None:
    kitpress = launcher(program, "kitpress.cmd")
    run(*kitpress, "build", "participedia", "--lang", "ar", "-o", "wine", cwd=work)
    run(sys.executable, "-m", "generator", "build", "participedia", "--lang", "ar", "-o", "linux", cwd=work)
    there, here = (json.loads((work / name / "manifest.json").read_bytes())["edition"] for name in ("wine", "linux"))
    expect(there == here, f"an Arabic kit has the edition that it has on Linux, {here}")
    expect("Koinè" in run(*kitpress, "check", "koine", "--lang", "all", cwd=work), "workers check every language")
    (work / "aux cards.csv").write_text("Title,Text\nความฝัน,حلم\n", encoding="utf-8")
    run(*kitpress, "new", "mi año", "--from", "aux cards.csv", cwd=work)
    run(*kitpress, "export", "png", "mi año", cwd=work)
    expect(list((work / "output").rglob("*ความฝัน*.png")), "a new game gives pictures with Thai names")
    run(*kitpress, "build", "koine", cwd=work)
    before = files_of(work / "output/koine")
    said = run("wine", program / "python/python.exe", "-c", _HOLD_AND_BUILD, cwd=work)
    is_whole = files_of(work / "output/koine") == before
    expect(said.startswith("2 ") and "Close any PDF" in said and is_whole, "an open PDF leaves the last kit whole")


def ask(address: str, token: str = "", form: dict[str, str] | None = None) -> Any:
    request = Request(address, urlencode(form).encode() if form else None, {"X-Token": token})
    while (answer := _OPENER.open(request, timeout=120)).status == 202:
        time.sleep(0.3)
    return json.load(answer) if answer.headers.get_content_type() == "application/json" else answer.read()


def try_studio(program: Path, work: Path) -> None:
    command = (*launcher(program, "Kitpress studio.cmd"), "--no-browser", "--port")
    studio = subprocess.Popen((*command, "0"), stdin=PIPE, stdout=PIPE, stderr=subprocess.STDOUT, cwd=program)
    said = studio.stdout.readline().decode() if studio.stdout else ""
    found = re.search(r"http://127\.0\.0\.1:(\d+)", said) or sys.exit(f"The studio did not start: {said}")
    address, token = found[0], ask(f"{found[0]}/token")["token"]
    choices = {"language": "ar", "paper": "a4", "printer": "duplex", "ink": "colour", "tables": "1", "players": "4"}
    kit = f"{address}/print/koine/kits/{ask(f'{address}/print/koine/kits', token, choices)['ticket']}/"
    expect(ask(kit + "kit.pdf").startswith(b"%PDF") and b"PNG" in ask(kit + "kit.pdf/1-small.png"), "the studio prints")
    ask(f"{address}/translate/koine/", token, {"language": "Thai"})
    expect(list(work.glob("wine prefix/drive_c/users/*/Kitpress work/koine.th.yaml")), "work goes to the user's folder")
    expect("is running already" in run(*command, found[1], cwd=program), "a second start finds the first")


def main() -> None:
    if not shutil.which("wine"):
        sys.exit("This needs 64-bit Wine on the PATH.")
    with tempfile.TemporaryDirectory(prefix="Mis años ") as name:
        work, program = Path(name), Path(name, NAME)
        os.environ.update(WINEPREFIX=str(work / "wine prefix"), WINEDEBUG="-all", LC_ALL="C.UTF-8")
        os.environ["WINEDLLOVERRIDES"] = "mscoree,mshtml="  # or Wine offers to download them
        with zipfile.ZipFile(ZIP) as archive:
            archive.extractall(work)
        unpacked = files_of(program)
        try:
            run("wine", "winecfg", "-v", "win10")
            try_commands(program, work)
            try_studio(program, work)
        finally:
            subprocess.run(("wineserver", "-k"), check=False)
            subprocess.run(("wineserver", "-w"), check=False)
        expect(files_of(program) == unpacked, "nothing is stored in the program's own folder")


if __name__ == "__main__":
    main()
