"""Large decks. Each face is written as PDF as soon as it is laid out, and other processes share the work."""

import gc
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING, NamedTuple

from generator.base.problems import Problems
from generator.export.content import ContentWriter, Resources
from generator.export.ink import in_ink
from generator.frame.items import Frame
from generator.frame.pieces import Piece
from generator.layout.art_boxes import Face
from generator.layout.compositor import Compositor
from generator.looks.inspection import is_faultless
from generator.model.game import Component
from generator.pipeline.games import open_game
from generator.pipeline.job import Job
from generator.pipeline.parallel import cores, process_pool
from generator.pipeline.watching import data_size, stamp

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

LARGE = 500  # designs
WORTH_SHARING = 400_000  # bytes of data: about 1,000 cards, which take as long as a process takes to start
_BATCH = 60  # designs
_MOST_HELPERS = 3  # each reads the whole game


class _Batch(NamedTuple):
    """`designs` has each one's front, back and fields; or None if it has a problem, to be met again and reported."""

    designs: list[tuple[str, str | None, dict[str, object]] | None]
    resources: Resources
    icons: set[str]


class _Writer:
    def __init__(self, compositor: Compositor, ink: str | None) -> None:
        """With no `ink`, faces are only checked."""
        self._compositor, self._ink = compositor, ink
        self._contents = ContentWriter(Resources())
        self._sent: set[str] = set()  # art

    def batch(self, name: str, start: int) -> _Batch:
        compositor, component = self._compositor, self._compositor.game.components[name]
        batch, frames = _Batch([], Resources(), compositor.icons), dict[str, Frame]()
        for design in component.designs[start : start + _BATCH]:
            before = compositor.problems.count
            front, back, fields = compositor.sides(component, design)
            new = [face for face in (front, back) if face and _name(face.digest) not in frames]
            if front and compositor.problems.count == before and all(is_faultless(f.frame, f.origins) for f in new):
                frames |= {_name(face.digest): face.frame for face in (front, back) if face}
                batch.designs.append((front.digest, back and back.digest, fields))
            else:
                batch.designs.append(None)
        compositor.forget(component)
        if self._ink:
            used, inked = self._contents.resources, in_ink(tuple(frames.values()), self._ink)
            batch.resources.faces.update(zip(frames, map(self._contents.content, inked), strict=True))
            batch.resources.art.update((name, art) for name, art in used.art.items() if name not in self._sent)
            batch.resources.faces.update(used.faces)
            batch.resources.gradients.update(used.gradients)
            used.faces.clear()
            batch.resources.fonts.update(used.fonts)
            self._sent.update(used.art)
        return batch


def _name(digest: str) -> str:
    return f"f{digest[:20]}"


_helper: _Writer | None = None  # in a helping process


def _start_helper(job: Job, withheld: Collection[str], ink: str | None) -> None:
    global _helper
    gc.disable()
    opened = open_game(job, Problems(), withheld)
    _helper = opened and _Writer(Compositor(opened.folder, opened.wording), ink)


def _help(name: str, start: int) -> _Batch:
    assert _helper
    return _helper.batch(name, start)


class LargeDecks:
    """The result is the same on any number of cores."""

    def __init__(self, job: Job, ink: str | None, may_share: bool) -> None:
        self.job, self._ink, self._may_share = job, ink, may_share
        self.written = Resources()
        self._pool: Executor | None = None
        self._stamp = ""
        self._writer: _Writer | None = None

    @contextmanager
    def helped(self, withheld: Collection[str]) -> Iterator[None]:
        """Helpers start before the game is read, so that they read it at the same time."""
        job, self.written, self._writer, self._pool = self.job, Resources(), None, None
        count = min(cores() - 1, _MOST_HELPERS) if self._may_share and not job.mode.is_for_shop else 0
        with ExitStack() as stack:
            if count and data_size(job.game) > WORTH_SHARING:
                self._stamp = stamp(job.game)
                own = Job(job.game, job.language, job.settings, locale=job.locale, draft=job.draft, choices=job.choices)
                self._pool = stack.enter_context(process_pool(count, _start_helper, (own, tuple(withheld), self._ink)))
            yield

    def takes(self, component: Component) -> bool:
        traits = component.traits
        is_plain = traits.rows == "pieces" and not (traits.net or traits.may_tile or self.job.mode.is_for_shop)
        # In grey, the faces of a deck are compared with each other.
        return is_plain and "grey" not in self.job.ink and self.job.scale == 1 and len(component.designs) >= LARGE

    def pieces(self, compositor: Compositor, component: Component, advance: Callable[[], None]) -> Iterator[Piece]:
        faces: dict[str | None, Face | None] = {None: None}

        def face(digest: str | None) -> Face | None:
            if digest and digest not in faces and component.shape:
                faces[digest] = Face(Frame(*component.shape.size, written_as=_name(digest)), digest, None, ())
            return faces[digest]

        designs = iter(component.designs)
        for batch in self._batches(compositor, component):
            self.written.add(batch.resources)
            compositor.icons |= batch.icons
            for found, design in zip(batch.designs, designs, strict=False):
                sides = (face(found[0]), face(found[1]), found[2]) if found else compositor.sides(component, design)
                yield from compositor.copies(component, design, *sides)
                advance()

    def _batches(self, compositor: Compositor, component: Component) -> Iterator[_Batch]:
        """Helpers work from the last batch, and this process from the first, until they meet."""
        starts = range(0, len(component.designs), _BATCH)
        writer = self._writer = self._writer or _Writer(compositor, self._ink)
        shared: dict[int, Future[_Batch]] = {}
        with suppress(RuntimeError):  # a helper has died, as for want of memory
            for start in reversed(starts) if self._pool else ():
                assert self._pool
                shared[start] = self._pool.submit(_help, component.name, start)
        is_trusted = None  # once a helper has read the game: whether the files were still the same
        for start in starts:
            future = shared.pop(start, None)
            if future and not future.cancel() and not future.exception():
                is_trusted = stamp(self.job.game) == self._stamp if is_trusted is None else is_trusted
                if is_trusted:
                    yield future.result()
                    continue
            yield writer.batch(component.name, start)
