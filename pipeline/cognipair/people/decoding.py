"""A file's bytes to UTF-8 text with plain line ends, whatever saved it."""

import codecs
import re
from pathlib import Path

from cognipair.errors import CognipairError

_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive or an Excel workbook",
    b"\xd0\xcf\x11\xe0": "an Excel workbook",
    b"\x1f\x8b": "a gzip archive",
    b"PAR1": "a Parquet file",
}
_ASCII = bytes(range(128))
# Where each encoding keeps its accented letters. 0x91 to 0x97 prove nothing: Windows has quotes there.
_MAC_LETTERS = {*range(0x80, 0x91), *range(0x98, 0xA0)} - {0x85}
_WINDOWS_LETTERS = {*range(0xC0, 0xD0), *range(0xDF, 0x100)}


def read_utf8(path: Path) -> bytes:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise CognipairError(f"Cannot read {path}: {error.strerror}. Give the path of a CSV file.") from None
    for signature, kind in _NOT_TEXT.items():
        if content.startswith(signature):
            raise CognipairError(f"{path} is {kind}, which cannot be read. Unpack it or save it as CSV.")
    if not content.isascii() or b"\0" in content[:4]:
        content = _decode(content).lstrip("\ufeff").encode()
    if not content or content.isspace():
        raise CognipairError(f"{path} is empty. Download or export it again.")
    if re.match(rb"\s*<(!doctype|html|head|body|\?xml|!--)", content[:1000], re.IGNORECASE):
        raise CognipairError(f"{path} is a web page (HTML), not the data. Download the CSV file itself.")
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
