"""The order of pages: in a kit, and in a folded booklet."""

from collections.abc import Sequence

from generator.base.geometry import translation
from generator.frame.items import Frame, Group
from generator.frame.pieces import Sheet
from generator.model.printing import Mode


def page_numbers(sheets: Sequence[Sheet], mode: Mode, guide_pages: int) -> list[tuple[int, int | None]]:
    """Of each sheet's front, and of its back if that is a page of its own."""
    if mode.pages_per_sheet == 2:
        return [(guide_pages + 2 * n + 1, guide_pages + 2 * n + 2) for n in range(len(sheets))]
    turned = mode.flip and any(sheet.back for sheet in sheets)
    return [(n, n + len(sheets) if turned else None) for n in range(guide_pages + 1, guide_pages + len(sheets) + 1)]


def booklet(pages: Sequence[Frame], right_to_left: bool) -> list[Frame]:
    """Two pages side by side, for sheets that are flipped on the short edge, nested and folded."""
    width, height = pages[0].width, pages[0].height
    padded = [*pages, *[Frame(width, height)] * (-len(pages) % 4)]
    spreads = []
    for index in range(len(padded) // 2):
        pair = [padded[-1 - index], padded[index]]
        left, right = pair[::-1] if bool(index % 2) != right_to_left else pair
        spreads.append(Frame(2 * width, height, (left, Group((right,), translation(width, 0)))))
    return spreads
