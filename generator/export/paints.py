"""Opacities and gradients, as the objects that a PDF's contents name."""

import hashlib
from itertools import pairwise

from generator.export.objects import Objects
from generator.frame.art import Gradient

ENDLESS = [-100_000, -100_000, 100_000, 100_000]  # for a form that only its clip bounds


def opacity_name(fill: float, stroke: float) -> str:
    return f"o{round(1000 * fill)}_{round(1000 * stroke)}"


def opacity(name: str) -> dict[str, object]:
    fill, stroke = (int(number) / 1000 for number in name[1:].split("_"))
    return {"ca": fill, "CA": stroke}


def gradient_name(gradient: Gradient) -> str:
    described = [*(number for at, colour in gradient.stops for number in (at, *colour)), gradient.focus]
    return hashlib.sha256(str(described).encode()).hexdigest()[:12]


def shading(gradient: Gradient, *, of_alpha: bool = False) -> dict[str, object]:
    stops = [(at, [c.alpha] if of_alpha else [channel / 255 for channel in c[:3]]) for at, c in gradient.stops]
    stretches = [(first, last) for first, last in pairwise(stops) if last[0] - first[0] > 1e-5]
    function = {
        "FunctionType": 3,
        "Domain": [0, 1],
        "Functions": [{"FunctionType": 2, "Domain": [0, 1], "C0": a[1], "C1": b[1], "N": 1} for a, b in stretches],
        "Bounds": [first[0] for first, _ in stretches[1:]],
        "Encode": [0, 1] * len(stretches),
    }
    return {
        "ShadingType": 3 if gradient.focus else 2,
        "ColorSpace": "DeviceGray" if of_alpha else "DeviceRGB",
        "Coords": [*gradient.focus, 0, 0, 0, 1] if gradient.focus else [0, 0, 1, 0],
        "Extend": [b"true", b"true"],
        "Function": function,
    }


def fading(gradient: Gradient, objects: Objects) -> dict[str, object]:
    """The soft mask of a gradient whose stops are translucent."""
    entries = {
        "Type": "XObject",
        "Subtype": "Form",
        "BBox": [length / 100 for length in ENDLESS],
        "Group": {"S": "Transparency", "CS": "DeviceGray"},
        "Resources": {"Shading": {"s": shading(gradient, of_alpha=True)}},
    }
    return {"SMask": {"Type": "Mask", "S": "Luminosity", "G": objects.add_stream(b"/s sh", entries)}}
