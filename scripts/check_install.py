"""Installs Kitpress as its users do, outside the checkout, and builds a game with each install."""

import subprocess
import sys
import tempfile
import tomllib
import venv
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PLATFORMS = ("x86_64-pc-windows-msvc", "aarch64-apple-darwin", "x86_64-apple-darwin")
PYTHONS = ("3.11", "3.14")


def run(*command: str | Path, cwd: Path = ROOT) -> str:
    done = subprocess.run(command, cwd=cwd, stdout=subprocess.PIPE, encoding="utf-8", errors="replace", check=False)
    if done.returncode:
        sys.exit(f"{done.stdout}\nFailed: {' '.join(map(str, command))}")
    return done.stdout


def build_wheel(folder: Path) -> Path:
    """From the sdist, so that a file missing from either is noticed."""
    run(sys.executable, "-m", "build", "--quiet", "--outdir", folder)
    (wheel,) = folder.glob("*.whl")
    tracked = run("git", "ls-files", "-z", "generator", "content", "fonts", "icons").split("\0")[:-1]
    with zipfile.ZipFile(wheel) as archive:
        packed = {name.removeprefix("generator/_bundled/") for name in archive.namelist()}
    if missing := sorted(set(tracked) - packed):
        sys.exit(f"The wheel lacks: {', '.join(missing)}")
    print(f"{wheel.name}: {wheel.stat().st_size / 1e6:.0f} MB, with all {len(tracked)} files")
    return wheel


def lowest_versions() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [dependency.replace(">=", "==") for dependency in project["dependencies"]]


def install_and_build(source: str, folder: Path, *, lowest: bool = False) -> None:
    venv.create(folder / "env", with_pip=True)
    scripts = folder / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    wanted = [source, *lowest_versions()] if lowest else [source]
    run(scripts / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *wanted, cwd=folder)
    run(scripts / "kitpress", "build", "participedia", "--lang", "ar", cwd=folder)
    run(scripts / "kitpress", "new", "my game", cwd=folder)
    run(scripts / "python", "-m", "generator", "build", "my game", "--lang", "all", cwd=folder)
    run(scripts / "kitpress", "build", ROOT / "examples" / "wanderers", cwd=folder)
    run(scripts / "kitpress", "translate", "export", "koine", "hi", "hi.xlsx", cwd=folder)
    run(scripts / "kitpress", "export", "reader", "my game", cwd=folder)
    run(scripts / "kitpress", "site", "my game", cwd=folder)
    for kit in ("participedia/ar", "my game/en", "wanderers/en"):
        if not (folder / "output" / kit / "kit.pdf").read_bytes().startswith(b"%PDF"):
            sys.exit(f"{kit} is not a PDF")
    print(f"Installed from {folder.name}, and built three games")


def resolve_as_wheels() -> None:
    """With uv, as pip reads a dependency's markers for this machine and not for the one named."""
    for platform in PLATFORMS:
        for python in PYTHONS:
            target = ("--python-platform", platform, "--python-version", python, "--only-binary", ":all:")
            run(sys.executable, "-m", "uv", "pip", "compile", "--quiet", "pyproject.toml", *target)
        print(f"Every dependency has a wheel for {platform}")


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="kitpress año ") as name:
        scratch = Path(name)
        install_and_build(str(build_wheel(scratch / "dist")), scratch / "a wheel with the lowest versions", lowest=True)
        install_and_build(f"git+{ROOT.as_uri()}", scratch / "a git URL")
    resolve_as_wheels()


if __name__ == "__main__":
    main()
