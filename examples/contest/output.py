"""Writing a result, so that a failure leaves an existing file as it was."""

from __future__ import annotations

import os
import shutil
import tempfile
from pathlib import Path


class OutputError(Exception):
    """The result could not be written."""


def _replace(path: Path, data: bytes) -> None:
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".cgt-") as folder:
        draft = Path(folder) / path.name
        draft.write_bytes(data)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)


def write_output(path: Path | None, data: bytes) -> None:
    """Writes to the file, or to standard output for None."""
    try:
        if path and (path.is_file() or not path.exists()):
            _replace(path.resolve(), data)
            return
        # A device or a pipe cannot be replaced.
        with open(path or os.dup(1), "wb") as stream:
            stream.write(data)
    except OSError as error:
        raise OutputError(f"{path or 'output'}: {error.strerror}") from error
