"""Output that several commands share."""

import json

from django.core.management.base import OutputWrapper


def print_json(stdout: OutputWrapper, value: object) -> None:
    """Letters are escaped only where the output could not carry them all, as in a pipe on Windows."""
    escaped = (getattr(stdout, "encoding", None) or "utf-8").lower() != "utf-8"
    stdout.write(json.dumps(value, ensure_ascii=escaped))
