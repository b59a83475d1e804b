"""Writing so that a reader, or a crash, never meets half a file."""

import hashlib
import shutil
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path


def remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


@contextmanager
def staged(path: Path) -> Iterator[Path]:
    """A hidden place for a file or a folder, which replaces `path` if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.draft")
    previous = draft.with_suffix(".previous")
    try:
        yield draft
        if path.is_dir():
            path.rename(previous)
        draft.replace(path)
    finally:
        remove(draft)
        remove(previous)


def write_text(path: Path, text: str) -> None:
    with staged(path) as draft:
        draft.write_text(text, encoding="utf-8")


def digest(root: Path, files: Iterable[Path]) -> str:
    """A hash of the files' contents and of their names under `root`."""
    whole = hashlib.sha256()
    for name in sorted(file.relative_to(root).as_posix() for file in files):
        with (root / name).open("rb") as content:
            whole.update(name.encode() + hashlib.file_digest(content, "sha256").digest())
    return whole.hexdigest()[:12]
