"""What a check of the installation found."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    ok: bool | None
    """None when the service is not set up."""
    summary: str
    remedy: str = ""


def unset(problems: list[str], summary: str, remedy: str) -> Finding:
    """For a service that is not set up, which is a fault only if someone has tried to."""
    return Finding(False, summary, " ".join(problems)) if problems else Finding(None, summary, remedy)
