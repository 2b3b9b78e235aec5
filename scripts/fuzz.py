"""Fuzzes one of Kitpress's parsers: python -m scripts.fuzz TARGET [--seconds N]. Needs the `fuzz` extra."""

import argparse
import sys
import tempfile
from pathlib import Path

import atheris

_SLOWEST = 5  # seconds for one input, under instrumentation
_LONGEST = 4096  # bytes


def main() -> None:
    with atheris.instrument_imports(include=["generator"]):
        from scripts.fuzz_targets import TARGETS

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--keep", type=Path, default=Path(tempfile.gettempdir(), "kitpress-fuzz"), metavar="DIR")
    options = parser.parse_args()
    target, corpus = TARGETS[options.target], options.keep / options.target
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(target.seeds):
        (corpus / f"seed-{number}").write_bytes(seed.encode())
    words = corpus.with_suffix(".dict")
    words.write_bytes(
        b"".join(b'"\\x%b"\n' % word.encode().hex(" ").replace(" ", "\\x").encode() for word in target.words)
    )
    flags = {
        "max_total_time": options.seconds, "timeout": _SLOWEST, "max_len": _LONGEST, "dict": words,
        "artifact_prefix": f"{corpus}-",
    }  # fmt: skip
    atheris.Setup([sys.argv[0], str(corpus), *(f"-{name}={value}" for name, value in flags.items())], target.run)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
