"""A file's bytes to UTF-8 text with plain line ends, whatever saved it."""

import codecs
import os
import unicodedata
from pathlib import Path

from cognipair.errors import CognipairError

MEGABYTE = 10**6
# Chosen: far more than anyone types.
LARGEST_TEXT_FILE = 20 * MEGABYTE
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"PAR1", b"%PDF-")
_STRAY_NULS = 2
_ASCII = bytes(range(128))
# Where each encoding keeps its accented letters. 0x91 to 0x97 prove nothing: Windows has quotes there.
_MAC_LETTERS = {*range(0x80, 0x91), *range(0x98, 0xA0)} - {0x85}
_WINDOWS_LETTERS = {*range(0xC0, 0xD0), *range(0xDF, 0x100)}


def read_text(path: Path) -> str:
    """A user's text file, with LF line ends and one spelling of each accent."""
    return unicodedata.normalize("NFC", as_utf8(path, read_bytes(path, LARGEST_TEXT_FILE)).decode())


def read_bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            # A pipe or a device has no size to ask for.
            size = os.fstat(file.fileno()).st_size
            content = b"" if size > most else file.read(size or most + 1)
    except OSError as error:
        raise CognipairError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    if max(size, len(content)) > most:
        raise CognipairError(
            f"{path} is over the limit of {most // MEGABYTE:,} MB. Check that it is the right file, "
            "or take out what is not needed."
        )
    return content


def as_utf8(path: Path, content: bytes) -> bytes:
    is_binary = content.startswith(_NOT_TEXT)
    if not is_binary and (not content.isascii() or b"\0" in content[:4]):
        content = _decode(content).lstrip("\ufeff").encode()
    if is_binary or content.count(b"\0", 0, 1000) > _STRAY_NULS:
        raise CognipairError(f"{path} is not a text file. Save it as plain text (CSV, for a table).")
    if not content or content.isspace():
        raise CognipairError(f"{path} is empty. Fill it in, or download or export it again.")
    return content.replace(b"\r\r\n", b"\n").replace(b"\r\n", b"\n").replace(b"\r", b"\n").rstrip(b"\x1a")


def _decode(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", errors="replace")
    if b"\0" in content[:2]:
        return content.decode("utf-16-le" if content[0] else "utf-16-be", errors="replace")
    try:
        return content.decode()
    except UnicodeDecodeError:
        return content.decode(_legacy_encoding(content), errors="replace")


def _legacy_encoding(content: bytes) -> str:
    high = content.translate(None, _ASCII)
    mac_lead = sum(map(high.count, _MAC_LETTERS)) - sum(map(high.count, _WINDOWS_LETTERS))
    has_mac_line_ends = b"\n" not in content
    return "mac_roman" if mac_lead > 0 or (mac_lead == 0 and has_mac_line_ends) else "cp1252"
