"""The operator's settings: the process's environment, then `.env` in the data folder."""

import os
from pathlib import Path

from dotenv import dotenv_values
from platformdirs import user_data_path


def data_folder() -> Path:
    chosen = os.environ.get("PARTYHOST_DATA_DIR")
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("partyhost", appauthor=False)


class Environment:
    """Reads `.env` again when it changes, so that the set-up page needs no restart."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._read: tuple[int | None, dict[str, str | None]] = (None, {})

    def get(self, name: str, default: str = "") -> str:
        return (os.environ.get(name) or self._saved().get(name) or default).strip()

    def _saved(self) -> dict[str, str | None]:
        try:
            changed = self.path.stat().st_mtime_ns
        except FileNotFoundError:
            return {}
        if changed != self._read[0]:
            self._read = (changed, dotenv_values(self.path, interpolate=False))
        return self._read[1]
