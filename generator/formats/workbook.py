"""The guard on XLSX and ODS files, which are zipped XML: a small one can unpack to anything."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy

from generator.base.problems import Mistake

LARGEST_UNPACKED = 200 * 2**20
MOST_ELEMENTS = 10_000_000  # a cell takes up to four
MOST_PARTS = 30_000
_CHUNK = 2**20
_ENTITY = b"<!ENTITY"
_TRIM = "Copy just the game's cells into a new workbook, or save them as CSV UTF-8."


@contextmanager
def reading(suffix: str) -> Iterator[None]:
    """Turns any failure to read a workbook into a Mistake."""
    try:
        yield
    except Mistake:
        raise
    except Exception as error:  # zipfile, zlib, the XML parser, and any attribute that is not what it should be
        hint = f"Open it in a spreadsheet program, and save it again as {suffix}, with no password."
        raise Mistake("syntax", f"this is not a readable {suffix} file", hint) from error


def unpack(data: bytes) -> zipfile.ZipFile:
    """A workbook's parts, once their size is known to be within bounds."""
    if data.count(b"PK\x01\x02") > MOST_PARTS:
        raise Mistake("limit", f"this has more than {MOST_PARTS:,} files packed in it", _TRIM)
    _inspect(archive := zipfile.ZipFile(io.BytesIO(data)))
    return archive


def _inspect(archive: zipfile.ZipFile) -> None:
    size, elements, end = 0, 0, b""
    for chunk in _chunks(archive):
        size += len(chunk)
        text = chunk.replace(b"\0", b"")  # it may be UTF-16
        elements += text.count(b"<") - text.count(b"</")
        if size > LARGEST_UNPACKED:
            raise Mistake("limit", f"this unpacks to over {LARGEST_UNPACKED >> 20} MB", _TRIM)
        if elements > MOST_ELEMENTS:
            raise Mistake("limit", f"this has more than {MOST_ELEMENTS:,} XML elements", _TRIM)
        if _ENTITY in (end := end[-len(_ENTITY) :] + text):
            raise Mistake("syntax", "this defines XML entities, which could grow to any size", _TRIM)


def _chunks(archive: zipfile.ZipFile) -> Iterator[bytes]:
    for part in map(copy, archive.infolist()):
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # others unpack all at once
            raise zipfile.BadZipFile
        part.file_size = LARGEST_UNPACKED + _CHUNK  # the stated size may be a lie
        with archive.open(part) as file:
            while chunk := file.read(_CHUNK):
                yield chunk
