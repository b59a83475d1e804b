"""Writing a file that a user asked for, whole or not at all."""

import os
import uuid
from contextlib import suppress
from pathlib import Path

from cognipair.errors import CognipairError


def save(path: Path, content: bytes) -> None:
    draft = path.parent / f".{uuid.uuid4().hex}.draft"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise CognipairError(f"Cannot write {path}: {error.strerror}. Give another path.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def require_empty(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise CognipairError(f"{folder} is not an empty folder. Name a new one.")
