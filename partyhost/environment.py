"""The operator's settings: the process's environment, then `.env` in the data folder."""

import os
import re
import secrets
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from io import StringIO
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from dotenv import dotenv_values, set_key, unset_key
from filelock import FileLock
from platformdirs import user_data_path

# Allowed hosts, cookies and redirects are set from it at start-up, so links keep to that value too.
_KEPT_UNTIL_RESTART = "PARTYHOST_URL"
_on_trial: ContextVar[Mapping[str, str] | None] = ContextVar("settings on trial", default=None)
_snapshot: ContextVar[dict[str, str] | None] = ContextVar("settings read in this job", default=None)


def data_folder() -> Path:
    """The data folder, made if it is new."""
    chosen = os.environ.get("PARTYHOST_DATA_DIR")
    folder = Path(chosen).expanduser().resolve() if chosen else user_data_path("partyhost", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        reason = "It is a file" if isinstance(error, FileExistsError) else error.strerror
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder}: {reason}. Set PARTYHOST_DATA_DIR to another folder."
        ) from error
    return folder


def secret_key(path: Path) -> str:
    """The key stored at `path`. Processes that start together agree on one."""
    with FileLock(f"{path}.lock"):
        if not path.exists() or not path.read_text().strip():
            _write_private(path, secrets.token_urlsafe(50))
        return path.read_text().strip()


def _write_private(path: Path, text: str) -> None:
    """Replaces the file in one step with one that only its owner can read."""
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f"{path.name}.")
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(handle)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


class Environment:
    """Reads `.env` again when it changes, so that the set-up page needs no restart."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._read: tuple[tuple[int, ...], dict[str, str | None]] = ((), {})
        self._at_start = self._saved()

    def get(self, name: str, default: str = "") -> str:
        known = _snapshot.get()
        if known is None:
            return (self._value(name) or default).strip()
        if name not in known:
            known[name] = self._value(name)
        return (known[name] or default).strip()

    def _value(self, name: str) -> str:
        saved = self._at_start if name == _KEPT_UNTIL_RESTART else self._saved()
        return os.environ.get(name) or (_on_trial.get() or {}).get(name, saved.get(name)) or ""

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Inside this, the thread reads each setting only once. It is for a short job that saves none."""
        before = _snapshot.set({})
        try:
            yield
        finally:
            _snapshot.reset(before)

    @contextmanager
    def trying(self, values: Mapping[str, str]) -> Iterator[None]:
        """This thread alone reads these values as if they were saved."""
        before = _on_trial.set(values)
        try:
            yield
        finally:
            _on_trial.reset(before)

    def after_restart(self, name: str) -> str:
        return (os.environ.get(name) or self._saved().get(name) or "").strip()

    def fixed(self, name: str) -> bool:
        """Whether the process's environment sets this name, so that saving it would change nothing."""
        return bool(os.environ.get(name))

    def save(self, values: Mapping[str, str]) -> None:
        """Sets these names in `.env`, or removes those with an empty value. Other lines stay as they are."""
        for name in values:
            if not re.fullmatch(r"[A-Z][A-Z0-9_]*", name):
                raise ValueError(f"{name!r} is not the name of a setting.")
        with FileLock(f"{self.path}.lock"), tempfile.TemporaryDirectory(dir=self.path.parent) as scratch:
            # On a copy, so that no reader sees one account's SID with another's token.
            draft = Path(scratch, "draft")
            draft.write_text(self._text(), encoding="utf-8")
            for name, value in values.items():
                if value:
                    set_key(draft, name, value)
                elif name in self._saved():
                    unset_key(draft, name)
            _write_private(self.path, draft.read_text(encoding="utf-8"))
            self._read = ((), {})

    def _saved(self) -> dict[str, str | None]:
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return {}
        version, read = (status.st_mtime_ns, status.st_ino, status.st_size), self._read
        if version != read[0]:
            self._read = read = (version, dotenv_values(stream=StringIO(self._text()), interpolate=False))
        return read[1]

    def _text(self) -> str:
        try:
            return self.path.read_text(encoding="utf-8-sig")
        except FileNotFoundError:
            return ""
        except UnicodeDecodeError as error:
            raise ImproperlyConfigured(f"{self.path} is not UTF-8 text. Save it again as UTF-8.") from error
