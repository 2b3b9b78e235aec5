"""Write dist/Kitpress-VERSION-windows.zip, on any system that has micromamba: make windows."""

import json
import shutil
import sys
import tempfile
from pathlib import Path

from generator import __version__
from scripts.check_install import ROOT, build_wheel, run

HERE = Path(__file__).parent
NAME = f"Kitpress-{__version__}"
ZIP = ROOT / "dist" / f"{NAME}-windows.zip"
LONGEST_PATH = 130  # inside the zip, which leaves half of Windows's 260 characters for where it is unpacked
_UNUSED = shutil.ignore_patterns(
    "*.pdb", "__pycache__", "test", "_test*", "idlelib", "tkinter", "_tkinter*", "turtle*", "ensurepip", "lib2to3",
    "venv", "sqlite3", "_sqlite3*", "pydoc_data",
    "_wmi*",  # optional: Python asks it for the version of Windows, and Wine 8 crashes on that
)  # fmt: skip


def pinned(name: str) -> list[str]:
    return [line for line in (HERE / name).read_text(encoding="utf-8").splitlines() if not line.startswith("#")]


def add_python(program: Path, scratch: Path) -> str:
    """Returns its version, such as 3.12."""
    sums, python = dict(map(str.split, pinned("python.txt"))), program / "python"
    places = ("--no-rc", "--root-prefix", scratch, "--prefix", scratch / "env")
    run("micromamba", "create", "-yq", *places, "-c", "conda-forge", "--platform", "win-64", "--no-deps", *sums)
    records = {path.parent.parent: json.loads(path.read_bytes()) for path in scratch.rglob("info/repodata_record.json")}
    folders = {record["sha256"]: folder for folder, record in records.items()}
    python.mkdir(parents=True)
    for spec, digest in sums.items():
        folder = folders.get(digest) or sys.exit(f"{spec} is not the package that was pinned")
        shutil.copytree(folder / "info/licenses", program / "licences" / spec.partition("=")[0])
        # Beside python.exe, Windows finds a library with nothing added to the PATH.
        for file in (*folder.glob("python.exe"), *folder.glob("*.dll"), *folder.glob("Library/bin/*.dll")):
            shutil.copy(file, python)
        for part in ("Lib", "DLLs") if spec.startswith("python=") else ():
            shutil.copytree(folder / part, python / part, ignore=_UNUSED)
    major, minor = next(iter(sums)).split("=")[1].split(".")[:2]
    # With this file Python ignores any other Python on the computer, its settings, and the current folder.
    (python / f"python{major}{minor}._pth").write_text("DLLs\nLib\npackages\n", encoding="ascii")
    return f"{major}.{minor}"


def add_packages(program: Path, scratch: Path, version: str) -> None:
    packages = program / "python" / "packages"
    target = (
        "--target",
        str(packages),
        "--platform",
        "win_amd64",
        "--python-version",
        version,
        "--only-binary",
        ":all:",
    )
    wanted = (str(build_wheel(scratch / "wheel")), *pinned("wheels.txt"))
    run(sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile", *target, *wanted)
    shutil.rmtree(packages / "bin")
    for info in packages.glob("*.dist-info"):
        (info / "direct_url.json").unlink(missing_ok=True)  # it names a folder of the computer that packed it
        folder = program / "licences" / info.name.partition("-")[0]
        texts = [path for path in info.iterdir() if path.name.lower().startswith(("licen", "copying", "notice"))]
        folder.mkdir()
        for path in texts or [info / "METADATA"]:  # which at least names the licence
            shutil.move(path, folder / path.name) if path.is_dir() else shutil.copy(path, folder)


def main() -> None:
    if not shutil.which("micromamba"):
        sys.exit("This needs micromamba on the PATH, to fetch Python for Windows from conda-forge.")
    with tempfile.TemporaryDirectory() as name:
        scratch, program = Path(name), Path(name, "zip", NAME)
        add_packages(program, scratch, add_python(program, scratch / "conda"))
        for file in (HERE / "files").iterdir():
            (program / file.name).write_text(file.read_text(encoding="ascii"), encoding="ascii", newline="\r\n")
        shutil.copytree(ROOT / "docs", program / "manual")
        longest = max((path.relative_to(program.parent).as_posix() for path in program.rglob("*")), key=len)
        if len(longest) > LONGEST_PATH:
            sys.exit(f"This path is too long for Windows: {longest}")
        shutil.make_archive(str(ZIP.with_suffix("")), "zip", program.parent)
    print(f"Wrote {ZIP.relative_to(ROOT)}: {ZIP.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
