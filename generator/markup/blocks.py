"""Markdown's blocks. What stands inside one is left as typed, for our own inline rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from generator.base.problems import Mistake, shorten

_FIGURE = re.compile(r"!\[(.*)\]\(\s*(.+?)\s*\)", re.DOTALL)
_NO_SPACES = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"  # Chinese and Japanese
_DEEPEST = 20


@dataclass(frozen=True)
class Block:
    kind: str  # paragraph, heading, list, item, callout, figure, table, row, cell or rule
    line: int  # from 0
    text: str = ""
    number: int = 0  # a heading's level; an item's number, or 0 for a bullet; 1 for a table's header row
    target: str = ""  # what a figure shows; a cell's alignment
    children: tuple["Block", ...] = ()


@cache
def _parser() -> MarkdownIt:
    rules = ["blockquote", "heading", "hr", "list", "table"]
    # markdown-it drops what lies past its own limit, so that is set beyond ours, which is reported.
    return MarkdownIt("zero", {"maxNesting": _DEEPEST + 5}).enable(rules).disable(["inline", "text_join"])


def parse_blocks(text: str) -> tuple[Block, ...]:
    text = re.sub(r"\r\n?", "\n", text)  # as markdown-it does, so that its line numbers are ours
    tokens = _parser().parse(text)
    if any(token.level > _DEEPEST for token in tokens):
        raise Mistake("limit", "lists and call-outs are nested too deeply here", "Use fewer levels.")
    lines = text.split("\n")
    return tuple(_blocks(SyntaxTreeNode(tokens), lines))


def _blocks(parent: Any, lines: list[str]) -> Iterator[Block]:
    for node in parent.children:
        line = node.map[0]
        match node.type:
            case "paragraph":
                text = _unwrap(node.children[0].content)
                figure = _FIGURE.fullmatch(text)
                yield Block("figure", line, figure[1], target=figure[2]) if figure else Block("paragraph", line, text)
            case "heading":
                yield Block("heading", line, node.children[0].content, int(node.tag[1]))
            case "bullet_list" | "ordered_list":
                first = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                items = (
                    Block("item", item.map[0], "", 0 if first is None else first + n, "", tuple(_blocks(item, lines)))
                    for n, item in enumerate(node.children)
                )
                yield Block("list", line, children=tuple(items))
            case "blockquote":
                yield Block("callout", line, children=tuple(_blocks(node, lines)))
            case "table":
                rows = (_row(row, part.type == "thead", lines) for part in node.children for row in part.children)
                yield Block("table", line, children=tuple(rows))
            case "hr":
                yield Block("rule", line)


def _row(row: Any, header: bool, lines: list[str]) -> Block:
    line = row.map[0]
    typed = re.split(r"(?<!\\)\|", lines[line].strip(" >").strip("|"))
    if any(cell.strip() for cell in typed[len(row.children) :]):
        message = f"a table row has {len(typed)} cells, but its header has {len(row.children)}: {shorten(lines[line])}"
        raise Mistake("bad-table", message, r"Give every row as many cells. For a bar inside a cell, write \|.")
    aligns = {"text-align:center": "centre", "text-align:right": "end"}
    cells = (
        Block("cell", line, cell.children[0].content, target=aligns.get(cell.attrs.get("style"), "start"))
        for cell in row.children
    )
    return Block("row", line, number=header, children=tuple(cells))


def _unwrap(text: str) -> str:
    """Lines run on, as in any Markdown, unless one ends in a backslash or two spaces."""
    lines = re.split(r"(?:\\|  )\n *", text)
    unspaced = rf"(?<=[{_NO_SPACES}])\n *(?=[{_NO_SPACES}])"
    return "\n".join(re.sub(r" ?\n *", " ", re.sub(unspaced, "", line)) for line in lines)
