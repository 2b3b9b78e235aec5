"""Ready kits of a game in one language: for every paper, in colour and for the simplest printer."""

from dataclasses import dataclass, field
from typing import NamedTuple

from generator.base.problems import Problem
from generator.pipeline.job import Job
from generator.pipeline.papers import RULEBOOK
from generator.pipeline.run import KIT
from generator.studio.printout import printout
from generator.studio.summary import GameSummary, Photographs, photographs, summary

SITE_PAPERS = ("a4", "letter", "a3")
STYLES = {"colour": ("duplex", "colour"), "black-and-white": ("simplex", "low,grey")}


class Download(NamedTuple):
    name: str
    paper: str
    sheets: int
    pages: int


class Offer(NamedTuple):
    kit: Download
    rulebook: Download | None


@dataclass
class Publication:
    summary: GameSummary | None = None
    photographs: Photographs | None = None
    offers: dict[tuple[str, str], Offer] = field(default_factory=dict)  # by paper and style; none that has an error
    files: dict[str, bytes] = field(default_factory=dict)
    errors: list[Problem] = field(default_factory=list)


def publication(original: Job) -> Publication:
    game, language, found = original.game, original.language, Publication()
    for paper in SITE_PAPERS:
        for style, (mode, ink) in STYLES.items():
            printed = printout(job := Job(game, language, paper=paper, print_mode=mode, ink=ink))
            found.errors += [problem for problem in printed.outcome.problems if problem.severity == "error"]
            downloads = {}
            for name, pdf in printed.files.items():
                size = paper if name == KIT else job.book_paper
                own_name = f"{name.removesuffix('.pdf')}-{size}-{style}.pdf"
                found.files.setdefault(own_name, pdf.data)
                downloads[name] = Download(own_name, size, pdf.sheets, len(pdf.pages))
            if downloads:
                found.offers[paper, style] = Offer(downloads[KIT], downloads.get(RULEBOOK))
    if found.offers and (shown := summary(game, language)):
        found.summary, found.photographs = shown, photographs(game, shown.language.tag)
    return found
